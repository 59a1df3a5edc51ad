"""What Discord's API asks of any bot: permissions, pacing, retries and registered commands."""
