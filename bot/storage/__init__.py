"""SQLite: the connection, the schema, and all the SQL."""
