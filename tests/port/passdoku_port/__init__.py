"""A Python port of passdoku's format 1, written from docs/format.md alone.

It exists to show that the document is enough for a port. Section numbers refer to that page.
The cipher is EXPERIMENTAL and not for real secrets.
"""
