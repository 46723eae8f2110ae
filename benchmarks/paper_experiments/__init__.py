"""The experiments of El-Yaniv and Yanay, "Semantic Sort", sections 6 and 7."""
