"""The log and the to-do list, as every game has them."""
