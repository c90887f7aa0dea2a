"""Section 14: the chapters of a book, but for those that come from files."""
