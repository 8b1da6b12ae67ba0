"""What a screen is laid out from: buttons, choices, columns, forms and lists."""
