"""The console's command line with no screen: from what is typed to what is saved."""
