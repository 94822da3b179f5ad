// Written by `scalescout calibrate`, from 33 data sets of 27 sources. docs/credits.md credits them.
0.625,  // drift for a rate that still rises
-0.1875,  // drift for a single mark
-0.5,  // drift for a single mark, per factor of e that is left
0.000255,  // variance for any run
0.0001725,  // variance for a walk
0.04859,  // variance for a slightly uneven rate
0.2318,  // variance for a very uneven rate
0.007336,  // variance for a change between the halves
0.01371,  // variance for start-up
0.05681,  // variance for few marks
0.2627,  // variance for a single mark
0.0003162,  // variance from a whole run for a walk
0.01879,  // variance from a whole run for rates that differ slightly
3.03,  // variance from a whole run for rates that differ much
0.05666,  // variance from a whole run for start-ups that differ
0.4922,  // variance from a whole run for few marks
0.02894,  // unlikeness per excess
1.032,  // spread per excess
1.549,  // disagreement
1.367,  // skew
2.802,  // widening
0.4481,  // sharing
