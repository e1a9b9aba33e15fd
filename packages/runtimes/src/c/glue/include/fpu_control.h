// Programs for Linux include this to set the precision of the x87, and there is none here.
