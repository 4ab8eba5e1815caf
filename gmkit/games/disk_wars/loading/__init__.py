"""Reading a scenario, its army lists and its catalogues."""
