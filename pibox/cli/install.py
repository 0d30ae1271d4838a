import click

from pibox.appliance.install.installer import DRY_RUN_HELP, PURGE_HELP, UNINSTALL_HELP, install


@click.command("install")
@click.option("--dry-run", is_flag=True, help=DRY_RUN_HELP)
@click.option("--uninstall", is_flag=True, help=UNINSTALL_HELP)
@click.option("--purge", is_flag=True, help=PURGE_HELP)
def command(dry_run: bool, uninstall: bool, purge: bool) -> None:
    """Make this Pi a box that boots into play. Needs sudo.

    It installs the copy of pibox that is running. Run it again to upgrade or repair: decks,
    settings and games are kept.
    """
    install(dry_run=dry_run, uninstall=uninstall, purge=purge)
