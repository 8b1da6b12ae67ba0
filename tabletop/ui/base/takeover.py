"""A seat that a phone holds is private at the laptop too, until the laptop openly takes it over."""

from tabletop.core.phrases import tr
from tabletop.core.wording import shortened
from tabletop.ui.base.notices import Notice
from tabletop.ui.base.screen import App, next_step
from tabletop.ui.kit.input.commands import Command, Run


def take_over(app: App, player: int, key: str, then: Run = lambda: None) -> Command:
    """The button that takes a seat from its phone, after asking."""
    name = _name(app, player)
    return Command(
        tr("Take over {name}’s seat", name=name),
        key,
        lambda: _ask(app, player, then),
        id=f"take over {player}",
    )


def once_taken_over(app: App, player: int, then: Run) -> None:
    """Does it now or, if a phone holds the seat, once the table has taken that over."""
    if app.tonight.on_a_phone(player):
        _ask(app, player, then)
    else:
        then()


def waiting_for(app: App, player: int) -> Command:
    """Stands in the place of the next step, which is for the player's phone to take."""
    name, away = _name(app, player), app.tonight.phone_is_away(player)
    label = tr("{name}’s phone is away", name=name) if away else tr("Waiting for {name}", name=name)
    return next_step(label, lambda: None, enabled=False)


def _ask(app: App, player: int, then: Run) -> None:
    def take() -> None:
        app.back()
        if phones := app.tonight.phones:
            phones.take_over(player)
        then()

    name = _name(app, player)
    lines = [
        tr(
            "{name} then plays at the laptop. Their phone goes blank, Stop too. Everybody is told.",
            name=name,
        ),
        tr("Their limits stay as they are. Nothing that they had only picked on the phone counts."),
    ]
    commands = [
        Command(tr("Back"), "Esc", app.back),
        Command(tr("Take it over"), "Y", take, deliberate=True),
    ]
    stay = next_step(tr("Leave it on the phone"), app.back)
    app.show(Notice(app, tr("Take over {name}’s seat?", name=name), lines, commands, stay))


def _name(app: App, player: int) -> str:
    players = app.tonight.card_keeper.players
    return shortened([limits.nickname for limits in players])[player]
