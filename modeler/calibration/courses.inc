// Written by `scalescout calibrate`, from 33 data sets of 27 sources. docs/credits.md credits them.
0.125,  // drift for a rate that still rises
-0.1875,  // drift for a single mark
-0.5,  // drift for a single mark, per factor of e that is left
0.0001808,  // variance for any run
0.0001453,  // variance for a walk
0.05172,  // variance for a slightly uneven rate
0.2429,  // variance for a very uneven rate
0.004449,  // variance for a change between the halves
0.009568,  // variance for start-up
0.05337,  // variance for few marks
0.284,  // variance for a single mark
0.0003814,  // variance from a whole run for a walk
0.02,  // variance from a whole run for rates that differ slightly
2.846,  // variance from a whole run for rates that differ much
0.06521,  // variance from a whole run for start-ups that differ
0.5078,  // variance from a whole run for few marks
0.02676,  // unlikeness per excess
1,  // spread per excess
1.284,  // disagreement
1.388,  // skew
2.784,  // widening
0.5054,  // sharing
