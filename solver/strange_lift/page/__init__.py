"""The page's whole interface to the solver.

The page may call the public functions of these modules, and the public methods of the objects that
they return. The build turns their annotations into the page's types, so each shape is defined once.
"""

MODULES = ("solving", "teaching", "checking")  # imported when first needed, in this order
