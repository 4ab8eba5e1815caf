"""Building the archive for Windows on Linux or macOS, and testing it under Wine."""
