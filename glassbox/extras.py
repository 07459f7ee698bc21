"""How to add an optional part of GlassBox, for the error that says it is absent."""

DISTRIBUTION = "glassbox-lending"


def how_to_add(extra: str) -> str:
    """Name the extra's own packages, which needs no clone.

    Asking for `glassbox-lending[extra]` in the wrong environment would fetch whoever holds that name.
    """
    from importlib import metadata

    try:
        declared = [line.partition(";") for line in metadata.requires(DISTRIBUTION) or ()]
    except metadata.PackageNotFoundError:
        declared = []
    packages = [f'"{package.strip()}"' for package, _, when in declared if f"extra == '{extra}'" in when]
    if not packages:
        return f'add the extra `{extra}`: in this clone of GlassBox, run: pip install ".[{extra}]"'
    return f"add the extra `{extra}`: in GlassBox's environment, run: pip install {' '.join(packages)}"
