"""An online table of four for the demo family, dealt and waiting for its phones."""

from django.db import transaction

import rules
from scorekeeper.access.cookies import key_from
from scorekeeper.management.demo_family import KNACK
from scorekeeper.models import Family, OnlineTable
from scorekeeper.models.tokens import new_token
from scorekeeper.play.online import actions, seats


@transaction.atomic
def create_demo_table(*, family: Family) -> OnlineTable:
    """Deals by the default rules. Each seat goes to the phone that opens its private link."""
    host, *others = list(KNACK)[:4]
    profile = rules.preset(rules.default_preset_key())
    table = actions.host_table(family=family, profile=profile, name=host, key=key_from(new_token()))
    for name in others:
        visit = table.visits.create(key=key_from(new_token()))
        seats.sit_down(table=table, visit=visit, name=name, is_member=True)
    actions.deal(table=table, by=table.host)
    table.refresh_from_db()
    return table
