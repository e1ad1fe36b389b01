"""The only code that opens Hermes's store. It runs under Hermes's own interpreter.

Another SQLite build damages Hermes's search index, and only Hermes knows how to delete a session.
The bridge reports facts and carries out orders; what to archive is decided in Go.
"""
