"""The SQL, with one module for each subject. A query is a plain function of a connection."""
