"""The XLSX format, read as a stream of text within the limits.

openpyxl builds each row, and anything that it doesn't know, whole in memory before a limit can be
checked, so a small file could take gigabytes. Only its knowledge of dates and formulas is used.
"""
