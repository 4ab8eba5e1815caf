"""How disks lie on one another, strike and die."""
