"""The twenty or so values that decide the score and the deal, for the short form."""

from rules.main_values.rows import Box, Row, rows_of, with_typed
from rules.main_values.table import VALUES, Value

__all__ = ["VALUES", "Box", "Row", "Value", "rows_of", "with_typed"]
