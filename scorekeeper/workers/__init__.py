"""Slow work in processes of low priority, so that it never holds up a table's saves.

A thread of the server that is busy with Python slows every other, since they share one lock.
"""
