"""The master's secret advice on spending and on letters."""
