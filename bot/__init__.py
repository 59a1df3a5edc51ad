"""The process: command line, settings, client, languages and the service that runs a turn."""
