"""Running a function over a table of any size: in batches, on every core, resumably."""
