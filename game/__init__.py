"""The rules of Dni tygodnia. Standard library only: no I/O and no clock."""
