"""What the laptop says about phones, wherever it says it."""

TRUST = (
    "It is plain http. Other guests are kept out, but somebody who records or tampers with the "
    "Wi-Fi could read it. Use a network you trust."
)
WHAT_TO_TRY = (
    "Put the phone on the same Wi-Fi as this laptop.",
    "Guest and hotel Wi-Fi keep devices apart. Join one phone’s hotspot instead.",
    "Turn off any VPN, on the phone and here.",
    "Allow Tabletop, or Python, in this computer’s firewall.",
)
