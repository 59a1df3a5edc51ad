"""The process: command line, settings, client, catalogues and the host that runs a turn."""
