"""A Hunspell dictionary of six words."""

STEMS = "3\nwalk/SD\ncat/S\nquiz\n"
AFFIXES = "SFX S Y 1\nSFX S 0 s .\n\nSFX D Y 1\nSFX D 0 ed .\n"


def install_dictionary(folder, name):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.aff").write_text(AFFIXES)
    (folder / f"{name}.dic").write_text(STEMS)
    return folder / f"{name}.dic"
