"""What `dni languages` checks: how complete each language is, and what is wrong in its folder."""
