"""What Discord's API asks of any bot: permissions, paced requests and registered commands."""
