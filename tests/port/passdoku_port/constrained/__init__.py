"""Section 12: puzzles with constraints.

Symbols are 0..n−1 here as elsewhere in the port, so the number that a symbol counts as is one more.
"""
