"""Loads templates without their indentation, so that formatting one adds nothing to its pages."""

import re

from django.template import Origin
from django.template.loaders import filesystem


class Loader(filesystem.Loader):
    """Joins a template's lines with single spaces. In <pre>, write a line break as &#10;."""

    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        if self.engine.debug:
            # An error page then shows the line.
            return source
        return re.sub(r"\s*\n\s*", " ", re.sub(r"\n\s*>", ">", source))
