from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from scorekeeper.families.first_family import needs_setting_up, setup_secret
from scorekeeper.management.database_command import DatabaseCommand
from scorekeeper.models import Family
from scorekeeper.this_computer.secret_link import secret_link
from scorekeeper.web.links import join_link
from scorekeeper.web.reaching import served_url


class Command(DatabaseCommand):
    help = "Prints each family with its id and invitation link, or a public site's set-up link."
    only_reads = True

    def add_arguments(self, parser: CommandParser) -> None:
        about = "print instead the secret link to This computer, which lasts a day"
        parser.add_argument("--computer", action="store_true", help=about)

    def handle(self, *args: Any, computer: bool, **options: Any) -> None:
        site = served_url()
        if computer:
            self.stdout.write(secret_link(site))
            return
        families = Family.objects.order_by("pk")
        for family in families:
            deleted = f" (deleted; erased on {family.erased_on})" if family.deleted_at else ""
            link = join_link(site, family.invitation)
            self.stdout.write(f"{family.pk}  {family.name}{deleted}  {link}")
        if needs_setting_up():
            link = join_link(site, setup_secret())
            self.stdout.write(f"There is no family. To name one, open this within a day: {link}")
        elif not families and settings.HOUSE_PASSWORD:
            self.stdout.write(f"There is no family. Name one with the house password at {site}/")
        elif not families:
            self.stdout.write("There is no family yet. The site's first visitor names one.")
