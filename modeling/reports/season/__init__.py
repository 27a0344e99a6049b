"""The sentences, large numbers and tables of the soccer Season page, its reports and its commands."""
