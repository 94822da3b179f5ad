// Written by `scalescout calibrate`, from 201 data sets of 165 sources. docs/credits.md credits them.
// A row of numbers has one for each kind of deviation.
{{
// The prior for one parameter.
{
0.6642, 0.2357, 0.2274, 0.1016, 0.12, 0.1759, 0.1812, 0.1497,  // variance of the noise that repetitions show
2.039e-07, 3.277e-07, 6.68e-06, 0.001049, 0.0002278, 0.001441, 0.0001549, 0.0002762,  // variance of the noise of single runs
0.526, 0.002141, 0.002092, 0.004918, 0.001183, 0.002693, 0.002518, 0.002213,  // variance of the noise that the residuals show
0.08963, 3.48, 3.408, 1.478, 1.955, 2.13, 1.727, 2.266,  // variance of rounding to the timer's ticks
0.001013, 0.01628, 0.4328, 0.05697, 0.09222, 0.01478, 0.0253, 0.05844,  // variance of a spike
5.95e-07, 3.22e-06, 1.156e-05, 3.173e-05, 6.895e-05, 0.006236, 0.0003096, 0.0007841,  // variance of jitter from point to point
2.566e-06, 1.456e-06, 1.905e-05, 2.86e-05, 1.262e-05, 0.009337, 0.05792, 0.0007438,  // variance of jitter at small values
0.002893, 0.014, 0.03448, 0.02043, 0.0112, 0.004504, 0.006424, 0.009551,  // variance of rough jitter
1.314e-08, 2.501e-06, 0.0008381, 3.022e-05, 5.139e-05, 0.0001489, 0.0002506, 0.001206,  // variance of a wander that returns
5.648e-08, 1.575e-05, 2.406e-05, 8.746e-05, 0.0001723, 0.00125, 0.0003125, 0.1387,  // variance of a random walk
2.923e-09, 6.326e-08, 3.783e-05, 9.67e-05, 9.617e-05, 3.96e-05, 0.0008406, 0.0002889,  // variance of a bend
1.145e-07, 3.183e-05, 0.003426, 0.0001964, 0.01037, 0.003003, 0.003414, 0.01344,  // variance of a wide bend
1.735e-08, 0.001686, 0.001318, 0.0006889, 0.02085, 0.004421, 0.004769, 8.075,  // variance of a slope
7.332e-08, 7.291e-05, 5.429e-05, 0.000318, 0.03312, 0.01075, 0.00743, 0.01509,  // variance of a bend at small values
1.138e-07, 1.175e-05, 2.976e-05, 1.284e-06, 6.612e-05, 0.0004125, 0.004836, 0.001849,  // variance of a walk at small values
2.83e-05, 0.003299, 0.01175, 0.0009314, 0.008119, 0.009232, 0.009501, 0.004219,  // variance of a rough wander
5.95e-05, 0.008235, 0.007674, 0.01744, 0.01734, 0.008102, 0.0158, 0.01278,  // variance of a rough bend
0.000208, 0.001494, 0.003656, 0.004128, 0.0001519, 0.004556, 0.002852, 0.002238,  // variance of a rough walk
1.864e-05, 0.08804, 0.0149, 2.488, 0.2026, 0.04207, 0.1314, 0.02392,  // variance of a rough walk of the slope
2.951e-08, 9.231e-06, 8.545e-07, 1.91e-05, 0.001284, 8.183e-05, 0.004317, 0.08541,  // variance of a local wander
3.246e-08, 1.092e-06, 9.184e-06, 1.291e-05, 3.675e-05, 0.0007523, 0.0002552, 0.002984,  // variance of a local walk
2.853e-07, 2.819e-05, 3.365e-05, 2.911e-05, 0.0004194, 0.0004965, 0.0005278, 0.002144,  // variance of a local bend
5.172e-08, 2.372e-07, 3.677e-06, 7.838e-06, 2.142e-06, 7.353e-06, 0.0005987, 4.04e-05,  // variance of a local wide bend
1.2e-07, 9.388e-06, 2.875e-05, 1.028e-05, 1.795e-05, 5.652e-05, 0.0003588, 0.0004388,  // variance of a local slope
2.008e-07, 5.676e-07, 2.189e-06, 1.349e-05, 0.0001766, 1.948e-05, 0.005323, 0.002777,  // variance of a local bend at small values
9.868e-09, 5.743e-07, 2.247e-06, 7.628e-06, 2.595e-05, 2.773e-05, 0.0008283, 0.0009815,  // variance of a local walk at small values
0.0002022, 0.01056, 0.1159, 0.01308, 0.008569, 0.01645, 0.02467, 0.003206,  // variance of a local rough wander
2.574e-05, 0.06975, 0.003374, 0.007577, 0.0056, 0.004598, 0.005607, 0.006057,  // variance of a local rough bend
9.172e-05, 0.0005078, 0.0003195, 0.002578, 0.001781, 0.00153, 0.001247, 0.004393,  // variance of a local rough walk
2.688e-05, 0.0001324, 8.257e-05, 0.0001435, 9.368e-05, 0.002378, 9.301e-05, 0.002144,  // variance of a local rough walk of the slope
2.787e-07, 1.243e-06, 2.13e-07, 2.021e-05, 1.327e-05, 1.388e-05, 0.0004079, 0.0001517,  // variance of a walk of one line
9.124e-08, 1.25e-07, 5.418e-06, 2.23e-06, 4.394e-06, 6.192e-05, 1.953e-05, 0.0008551,  // variance of a slope of one line
6.241e-05, 0.001637, 0.003329, 0.005421, 0.001216, 0.0003776, 0.003539, 0.001429,  // variance of a rough wander of one line
2.235e-05, 0.0001152, 0.000416, 0.0004762, 0.0001416, 0.000802, 0.0007136, 7.346e-05,  // variance of a rough bend of one line
6.385e-07, 0.0001165, 0.01131, 0.000983, 0.0006236, 0.06788, 0.2657, 0.1758,  // variance of a bend in the work
1.671e-07, 6.411e-06, 7.717e-06, 9.531e-05, 8.838e-05, 0.001863, 0.003548, 0.02397,  // variance of a wander in the work
6.128e-08, 7.974e-05, 0.002562, 0.0003574, 0.002376, 0.03075, 0.03761, 0.1523,  // variance of a bend in the level
19.74, 11.98, 7.414, 7.543, 3.99, 2.291, 2.777, 4.285,  // variance of a coefficient's logarithm
0.2666, 1.147, 1.123, 1.171, 1.143, 1.228, 1.33, 1.211,  // variance of a free number
9.813e-06, 0.0002007, 0.02565, 0.06237, 0.1146, 0.5016, 0.611, 25.22,  // variance of the overlap of terms
0.8869, 1.196, 1.096, 1.117, 1.255, 1.111, 1.064, 0.9447,  // variance of a jump
0.0001, 5.624e-05, 2.984e-05, 0.1688, 0.0002684, 0.001057, 0.0008699, 0.02991,  // beyond the data, variance of a walk
1.054e-07, 6.897e-07, 3.761e-05, 0.0001686, 0.0002204, 0.0003523, 0.009286, 0.008223,  // beyond the data, variance of a slope
2.288e-08, 1.25e-05, 1.751e-05, 1.497e-05, 0.002212, 0.001953, 0.004525, 0.001964,  // beyond the data, variance of a slope, where the law is steep
6.138e-08, 0.0002682, 0.0003294, 0.0004183, 0.0189, 0.01855, 0.0712, 0.05515,  // beyond the data, variance of a slope, where it is flat
2.85e-07, 0.0008891, 0.0009272, 0.01073, 0.09598, 0.02603, 0.0181, 1.354,  // beyond the data, variance of a slope, where it bends up
2.096e-08, 1.005e-05, 6.277e-06, 2.595e-05, 0.001687, 0.004357, 0.01162, 0.005303,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.631e-05, 4.803e-06, 9.131e-05, 0.0003982, 0.0002509, 0.008526, 0.005536,  // beyond the data, variance of a walk below the data
0.0001, 1.042e-06, 8.254e-06, 6.111e-05, 2.457e-05, 0.0005034, 8.027e-05, 0.00151,  // beyond the cores, variance of a walk
4.77e-08, 0.0001429, 2.395e-05, 4.439e-05, 0.006278, 0.004613, 0.002243, 0.06081,  // beyond the cores, variance of a slope
5.178e-08, 0.002862, 0.00597, 0.04243, 0.00111, 0.06627, 0.8515, 0.1016,  // beyond the cores, variance of a slope, where the law is steep
4.479e-08, 1.266e-06, 2.425e-05, 0.0001477, 5.646e-05, 4.702e-05, 0.003669, 0.0004359,  // beyond the cores, variance of a slope, where it is flat
2.789e-07, 0.00772, 0.0002358, 0.8286, 0.1324, 0.2505, 0.001854, 0.2173,  // beyond the cores, variance of a slope, where it bends up
8.424e-08, 1.162e-05, 0.0008199, 1.38e-05, 0.0004731, 0.004772, 0.01734, 0.03014,  // beyond the cores, variance of a slope, after an event
5.107e-07, 2.856e-06, 2.988e-05, 4.369e-05, 0.0006123, 0.0002641, 0.0002524, 0.01952,  // beyond the cores, variance of a walk below the data
4.273, 1.967, 1.593, 1.266, 2.72, 1.451, 2.979, 4.305,  // degrees of freedom
0.4321, 0.5016, 0.2648, 0.554, 0.2445, 0.4291, 0.4073, 0.9402,  // inflation
0.9, 1.368, 1.258, 1.683, 1.335, 1.229, 1.377, 1.646,  // skew
0, -0.03058, -0.03381, -0.005178, -0.005142, -0.02651, 0.05283, -0.04418,  // drift at once
0, 0.1568, 0.1506, 0.1563, 0.1874, 0.1481, 0.1539, 0.1543,  // drift at a slope of -1
0, 0.07471, 0.02933, 0.1193, 0.1745, 0.07727, 0.08849, 0.06805,  // drift at a slope of 0
0, 0.06394, 0.06578, 0.06967, 0.1806, 0.1234, 0.103, 0.08107,  // drift at a slope of 1/2
0, 0.04121, 0.01338, 0.05207, 0.02638, 0.05847, 0.07756, 0.01145,  // drift at a slope of 1
0, 0.008608, 0.02357, 0.03281, 0.04828, 0.04032, 0.05515, 0.00948,  // drift at a slope of 2
0, 0.2018, 0.1468, 0.1845, 0.2248, 0.1526, 0.1912, 0.1579,  // drift at a slope of 3
0, 0.01485, 0.014, 0.01494, 0.0162, 0.01412, 0.01461, 0.01497,  // drift at a slope of 5
0, -0.3999, -0.2535, -0.2356, -0.3284, -0.2241, -0.2588, -0.2134,  // drift per rise of the slope
0, -0.3282, -0.1374, -0.1891, -0.3816, -0.1469, -0.2346, -0.1887,  // drift per steep rise of the slope
0, -0.1898, -0.2103, -0.1969, -0.1291, -0.2077, -0.1968, -0.2026,  // drift per fall of the slope
0, 0.01629, -0.003702, 0.02364, 0.0422, -0.01379, -0.03614, -0.01345,  // drift along cores at once
0, 0.02335, 0.1127, 0.1374, 0.2809, 0.08131, 0.08728, 0.09246,  // drift along cores at a slope of -1
0, 0.02739, -0.005481, -0.03568, 0.0124, 0.02075, -0.007239, -0.03137,  // drift along cores at a slope of 0
0, -0.07247, -0.05884, -0.07176, -0.1112, -0.07599, -0.05299, -0.05932,  // drift along cores at a slope of 1/2
0, -0.02311, -0.02025, -0.06684, -0.1144, -0.09365, -0.1134, -0.06211,  // drift along cores at a slope of 1
0, -0.06286, -0.07738, -0.07444, -0.0692, -0.07873, -0.07685, -0.07525,  // drift along cores at a slope of 2
0, -0.05162, -0.05966, -0.05536, -0.05979, -0.05969, -0.05181, -0.05522,  // drift along cores at a slope of 3
0, 0.004812, 0.004654, 0.004962, 0.005214, 0.005286, 0.00526, 0.005584,  // drift along cores at a slope of 5
0, -0.1438, -0.08677, -0.2309, -0.2649, -0.2252, -0.2867, -0.2433,  // drift along cores per rise of the slope
0, -0.6218, -0.7568, -0.6919, -0.6904, -0.6765, -0.6618, -0.6469,  // drift along cores per steep rise of the slope
0, 0.1096, 0.1335, 0.1077, 0.07648, 0.07166, 0.1712, 0.1299,  // drift along cores per fall of the slope
0, 0.05972, 0.05466, 0.0603, 0.06993, 0.0629, 0.06336, 0.06201,  // drift after a step
0.1724, -0.648, -0.7077, -0.421, 0.4116, -0.04913, 0.2624, 0.372,  // log odds of the kind, given any law
0.407, -0.4813, 0.0207, -0.4322, -0.3701, 0.4275, 0.06913, 0.982,  // log odds of the kind, given a second term
-0.2979, 0.3238, 0.4204, -0.08863, 0.47, 0.6844, 0.3745, -0.02346,  // log odds of the kind, given a third term
-0.8701, 0.2657, 0.5839, 0.4233, 0.4519, 0.3995, 0.4797, 0.7362,  // log odds of the kind, given an event
-0.3774, 0.3242, 0.2439, -0.239, 0.8876, 0.3776, -0.2448, 0.8003,  // log odds of the kind, given runs that were not repeated
0.4389, -0.8682, -0.5828, -0.8573, -0.8165, -0.0248, -0.3775, 0.2229,  // log odds of the kind, given an uncommon factor
0.1684, -0.005452, 0.02272, 0.5939, 0.02184, 0.4639, 0.3301, 1.376,  // log odds of the kind, given a slope that is still to rise by 1
-0.03862, -0.2006, 0.02157, 0.563, 0.2805, 0.0357, 0.101, -0.02354,  // log odds of the kind, given the same along cores
0.07159, 0.1192, 0.08649, 0.4285, 0.2529, 0.3923, 0.1835, 0.1276,  // log odds of the kind, given the same, where a law is confirmed
0.6598, -0.988, -0.9073, -0.1655, -0.7599, -0.5217, 0.2085, -0.2572,  // log odds of the kind, given a law that is confirmed
-1.762, -0.7999, -0.6619, -0.8109, -0.5783, -0.8439, -0.4387, -1.415,  // log odds of the kind, given a late term
-0.01977,  // log odds of x
-1.053,  // log odds of 1/x
-1.317,  // log odds of x^2
-1.309,  // log odds of x^3
-1.256,  // log odds of x log x
-0.9251,  // log odds of log x
-0.9426,  // log odds of x^(1/2)
-2.342,  // log odds of x^(3/2)
-2.529,  // log odds of x^(-1/2)
-3.174,  // log odds of x^4
-3.028,  // log odds of x^(-2/3)
-2.803,  // log odds of x^(2/3)
-1.883,  // log odds of x^(1/3)
-3.133,  // log odds of x^(4/3)
-2.603,  // log odds of x^(5/2)
-1.721,  // log odds of x^2 log x
-2.052,  // log odds of log^2 x
-3.798,  // log odds of log x / x
-0.04162,  // log odds of 1/x^2
-3.395,  // log odds of another fraction
-3.323,  // log odds of another power with a logarithm
-4.41,  // log odds of another falling power
-5.014,  // log odds of a high power
-4.058,  // log odds of a free power
-1.099,  // log odds of an exponential with a whole base
-6.421,  // log odds of another exponential
-3.884,  // log odds of a plateau
-0.7868,  // log odds, along cores, of x
-0.438,  // log odds, along cores, of 1/x
-2.177,  // log odds, along cores, of x^2
-2.792,  // log odds, along cores, of x^3
-1.927,  // log odds, along cores, of x log x
-0.836,  // log odds, along cores, of log x
-2.43,  // log odds, along cores, of x^(1/2)
-2.594,  // log odds, along cores, of x^(3/2)
-2.193,  // log odds, along cores, of x^(-1/2)
-3.146,  // log odds, along cores, of x^4
-2.133,  // log odds, along cores, of x^(-2/3)
-2.139,  // log odds, along cores, of x^(2/3)
-3.15,  // log odds, along cores, of x^(1/3)
-3.394,  // log odds, along cores, of x^(4/3)
-3.423,  // log odds, along cores, of x^(5/2)
-3.752,  // log odds, along cores, of x^2 log x
-2.21,  // log odds, along cores, of log^2 x
-1.523,  // log odds, along cores, of log x / x
-2.855,  // log odds, along cores, of 1/x^2
-3.724,  // log odds, along cores, of another fraction
-3.914,  // log odds, along cores, of another power with a logarithm
-6.319,  // log odds, along cores, of another falling power
-4.277,  // log odds, along cores, of a high power
-4.52,  // log odds, along cores, of a free power
-4.038,  // log odds, along cores, of an exponential with a whole base
-3.373,  // log odds, along cores, of another exponential
-4.611,  // log odds, along cores, of a plateau
0.009562,  // log odds of a term
-0.6686,  // log odds of a term after the second
0.2499,  // log odds of a constant
-1.54,  // log odds of a negative constant
-2.62,  // log odds of a negative term
-1.362,  // log odds of a term that is faint everywhere
-0.6332,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.8043,  // log odds of a parameter without effect
-0.2415,  // log odds of a factor in a further term
-0.5333,  // log odds of a further factor of one parameter
0.1713,  // log odds of a further factor in one term
-0.08044,  // log odds of a term with all parameters
-3.398,  // log odds of a change of regime
-0.6085,  // log odds of a term of an earlier regime
-0.6817,  // log odds of a short last regime
-2.138,  // log odds of a knee
-2.179,  // log odds of an outlier at the edge
-1.552,  // log odds of a large outlier
0.5059,  // log odds of a fast outlier
0.6002,  // log odds of a repeated outlier
-3.543,  // log odds of a step at the last value
-0.1686,  // log odds of a large step
-0.5629,  // log odds of a fast step
0.5234,  // temperature
-0.3336,  // temperature's power
0.1075,  // log temperature of a confirmed law
-0.04234,  // siblings' log affinity
0.874,  // siblings' power for laws
0.863,  // siblings' power for kinds
1.137,  // widening
},
// The prior for one parameter that counts cores.
{
0.6913, 0.1725, 0.1712, 0.07491, 0.08811, 0.132, 0.1328, 0.1127,  // variance of the noise that repetitions show
2.03e-07, 5.035e-07, 1.022e-05, 0.001514, 0.0003668, 0.002228, 0.0002364, 0.0004246,  // variance of the noise of single runs
0.3941, 0.002396, 0.002322, 0.005457, 0.001317, 0.002991, 0.002797, 0.002465,  // variance of the noise that the residuals show
0.08238, 8.967, 7.961, 3.538, 4.831, 5.051, 4.099, 5.41,  // variance of rounding to the timer's ticks
0.000966, 0.006048, 0.1365, 0.02114, 0.03298, 0.005387, 0.009122, 0.02059,  // variance of a spike
1.56e-06, 4.294e-06, 1.538e-05, 4.19e-05, 9.558e-05, 0.009516, 0.0003945, 0.001094,  // variance of jitter from point to point
4.267e-06, 1.173e-06, 1.517e-05, 2.131e-05, 9.88e-06, 0.006533, 0.05051, 0.0005544,  // variance of jitter at small values
0.002562, 0.02584, 0.06348, 0.03546, 0.01988, 0.007663, 0.01076, 0.0161,  // variance of rough jitter
1.329e-08, 5.509e-06, 0.002123, 6.787e-05, 0.0001168, 0.0003318, 0.0005392, 0.002654,  // variance of a wander that returns
5.741e-08, 4.201e-06, 6.502e-06, 2.384e-05, 4.659e-05, 0.000335, 8.405e-05, 0.03425,  // variance of a random walk
2.924e-09, 6.487e-08, 3.883e-05, 9.964e-05, 9.868e-05, 4.06e-05, 0.0008491, 0.0002962,  // variance of a bend
1.156e-07, 1.474e-05, 0.001907, 9.251e-05, 0.004287, 0.001399, 0.00156, 0.006209,  // variance of a wide bend
1.746e-08, 0.0007069, 0.0005911, 0.0002897, 0.008324, 0.001738, 0.001911, 2.591,  // variance of a slope
7.444e-08, 0.0001815, 0.000141, 0.0008463, 0.09223, 0.02748, 0.01978, 0.04354,  // variance of a bend at small values
1.181e-07, 1.075e-05, 2.778e-05, 1.196e-06, 6.143e-05, 0.0003843, 0.004413, 0.001661,  // variance of a walk at small values
2.833e-05, 0.002882, 0.01038, 0.0008193, 0.007174, 0.008062, 0.008314, 0.003717,  // variance of a rough wander
5.567e-05, 0.004755, 0.004577, 0.01029, 0.0103, 0.004822, 0.009357, 0.007619,  // variance of a rough bend
0.0002121, 0.00143, 0.003533, 0.003958, 0.0001459, 0.004358, 0.002736, 0.002151,  // variance of a rough walk
1.947e-05, 0.02569, 0.004787, 0.6395, 0.06518, 0.01284, 0.04145, 0.00751,  // variance of a rough walk of the slope
2.951e-08, 9.231e-06, 8.545e-07, 1.91e-05, 0.001284, 8.183e-05, 0.004317, 0.08541,  // variance of a local wander
3.246e-08, 1.092e-06, 9.184e-06, 1.291e-05, 3.675e-05, 0.0007523, 0.0002552, 0.002984,  // variance of a local walk
2.853e-07, 2.819e-05, 3.365e-05, 2.911e-05, 0.0004194, 0.0004965, 0.0005278, 0.002144,  // variance of a local bend
5.172e-08, 2.372e-07, 3.677e-06, 7.838e-06, 2.142e-06, 7.353e-06, 0.0005987, 4.04e-05,  // variance of a local wide bend
1.2e-07, 9.388e-06, 2.875e-05, 1.028e-05, 1.795e-05, 5.652e-05, 0.0003588, 0.0004388,  // variance of a local slope
2.008e-07, 5.676e-07, 2.189e-06, 1.349e-05, 0.0001766, 1.948e-05, 0.005323, 0.002777,  // variance of a local bend at small values
9.868e-09, 5.743e-07, 2.247e-06, 7.628e-06, 2.595e-05, 2.773e-05, 0.0008283, 0.0009815,  // variance of a local walk at small values
0.0002022, 0.01056, 0.1159, 0.01308, 0.008569, 0.01645, 0.02467, 0.003206,  // variance of a local rough wander
2.574e-05, 0.06975, 0.003374, 0.007577, 0.0056, 0.004598, 0.005607, 0.006057,  // variance of a local rough bend
9.172e-05, 0.0005078, 0.0003195, 0.002578, 0.001781, 0.00153, 0.001247, 0.004393,  // variance of a local rough walk
2.688e-05, 0.0001324, 8.257e-05, 0.0001435, 9.368e-05, 0.002378, 9.301e-05, 0.002144,  // variance of a local rough walk of the slope
2.787e-07, 1.243e-06, 2.13e-07, 2.021e-05, 1.327e-05, 1.388e-05, 0.0004079, 0.0001517,  // variance of a walk of one line
9.124e-08, 1.25e-07, 5.418e-06, 2.23e-06, 4.394e-06, 6.192e-05, 1.953e-05, 0.0008551,  // variance of a slope of one line
6.241e-05, 0.001637, 0.003329, 0.005421, 0.001216, 0.0003776, 0.003539, 0.001429,  // variance of a rough wander of one line
2.235e-05, 0.0001152, 0.000416, 0.0004762, 0.0001416, 0.000802, 0.0007136, 7.346e-05,  // variance of a rough bend of one line
6.385e-07, 0.0001165, 0.01131, 0.000983, 0.0006236, 0.06788, 0.2657, 0.1758,  // variance of a bend in the work
1.671e-07, 6.411e-06, 7.717e-06, 9.531e-05, 8.838e-05, 0.001863, 0.003548, 0.02397,  // variance of a wander in the work
6.128e-08, 7.974e-05, 0.002562, 0.0003574, 0.002376, 0.03075, 0.03761, 0.1523,  // variance of a bend in the level
18.07, 10.33, 6.715, 6.192, 3.432, 2.053, 2.486, 3.444,  // variance of a coefficient's logarithm
0.2186, 1.239, 1.213, 1.269, 1.233, 1.329, 1.453, 1.317,  // variance of a free number
9.976e-06, 0.0002159, 0.02809, 0.0689, 0.1217, 0.5471, 0.6723, 26.69,  // variance of the overlap of terms
0.8777, 1.17, 1.072, 1.084, 1.238, 1.092, 1.043, 0.9278,  // variance of a jump
0.0001, 7.123e-05, 3.805e-05, 0.2136, 0.0003543, 0.001339, 0.001098, 0.03823,  // beyond the data, variance of a walk
1.095e-07, 7.475e-07, 4.13e-05, 0.0001828, 0.0002434, 0.0003808, 0.01012, 0.008985,  // beyond the data, variance of a slope
2.307e-08, 1.244e-05, 1.745e-05, 1.487e-05, 0.002119, 0.001938, 0.004492, 0.001945,  // beyond the data, variance of a slope, where the law is steep
6.185e-08, 0.0002113, 0.0002805, 0.0003554, 0.01623, 0.01624, 0.05948, 0.04677,  // beyond the data, variance of a slope, where it is flat
2.949e-07, 0.0007217, 0.0007487, 0.008781, 0.08093, 0.0214, 0.01476, 1.044,  // beyond the data, variance of a slope, where it bends up
2.096e-08, 9.838e-06, 6.144e-06, 2.54e-05, 0.001651, 0.004264, 0.01137, 0.00519,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.554e-05, 4.579e-06, 8.71e-05, 0.0003792, 0.0002392, 0.008138, 0.005293,  // beyond the data, variance of a walk below the data
0.0001, 8.811e-07, 6.987e-06, 5.042e-05, 2.077e-05, 0.0004224, 6.757e-05, 0.001285,  // beyond the cores, variance of a walk
4.704e-08, 0.0001618, 2.816e-05, 5.003e-05, 0.007538, 0.005012, 0.002488, 0.07819,  // beyond the cores, variance of a slope
5.131e-08, 0.00224, 0.004656, 0.03368, 0.0008758, 0.05274, 0.6729, 0.07976,  // beyond the cores, variance of a slope, where the law is steep
4.451e-08, 1.327e-06, 2.551e-05, 0.0001479, 5.897e-05, 4.92e-05, 0.003975, 0.000457,  // beyond the cores, variance of a slope, where it is flat
2.759e-07, 0.0105, 0.0003225, 1.114, 0.1854, 0.3456, 0.00254, 0.2913,  // beyond the cores, variance of a slope, where it bends up
8.417e-08, 1.247e-05, 0.0008796, 1.481e-05, 0.0005076, 0.005124, 0.01862, 0.03245,  // beyond the cores, variance of a slope, after an event
5.107e-07, 2.635e-06, 2.756e-05, 4.025e-05, 0.0005639, 0.0002436, 0.000233, 0.01781,  // beyond the cores, variance of a walk below the data
2.945, 1.857, 1.553, 1.215, 2.519, 1.364, 2.855, 3.978,  // degrees of freedom
0.3935, 0.4745, 0.2569, 0.5178, 0.236, 0.4129, 0.3889, 0.8912,  // inflation
1.013, 1.294, 1.197, 1.58, 1.284, 1.153, 1.291, 1.538,  // skew
0, -0.03773, -0.03496, -0.007748, -0.006187, -0.02542, 0.04658, -0.04478,  // drift at once
0, 0.1569, 0.1507, 0.1564, 0.1875, 0.1482, 0.154, 0.1544,  // drift at a slope of -1
0, 0.08289, 0.04432, 0.1339, 0.1903, 0.09314, 0.1023, 0.08238,  // drift at a slope of 0
0, 0.07707, 0.07984, 0.08337, 0.193, 0.1369, 0.1156, 0.09464,  // drift at a slope of 1/2
0, 0.02735, -9.384e-05, 0.03661, 0.02197, 0.039, 0.06107, -0.0008748,  // drift at a slope of 1
0, 0.0145, 0.0287, 0.03673, 0.05445, 0.04639, 0.05831, 0.01519,  // drift at a slope of 2
0, 0.1998, 0.1498, 0.1829, 0.2248, 0.1527, 0.19, 0.1577,  // drift at a slope of 3
0, 0.01469, 0.01394, 0.0148, 0.01608, 0.01404, 0.01447, 0.01481,  // drift at a slope of 5
0, -0.3034, -0.1585, -0.1418, -0.2355, -0.137, -0.1695, -0.1242,  // drift per rise of the slope
0, -0.2657, -0.08103, -0.1309, -0.3246, -0.09717, -0.1791, -0.1342,  // drift per steep rise of the slope
0, -0.1524, -0.175, -0.1607, -0.09238, -0.1711, -0.1607, -0.1665,  // drift per fall of the slope
0, 0.03368, 0.0005629, 0.03575, 0.04824, -0.006943, -0.02378, -0.002999,  // drift along cores at once
0, 0.02088, 0.1208, 0.1432, 0.2841, 0.08013, 0.09071, 0.09547,  // drift along cores at a slope of -1
0, 0.02431, -0.01419, -0.0409, 0.01404, 0.01849, -0.01048, -0.03531,  // drift along cores at a slope of 0
0, -0.07918, -0.06529, -0.07798, -0.1189, -0.08337, -0.05828, -0.06483,  // drift along cores at a slope of 1/2
0, -0.002693, 0.0001009, -0.047, -0.09396, -0.07302, -0.09236, -0.04191,  // drift along cores at a slope of 1
0, -0.06335, -0.07836, -0.07537, -0.07023, -0.07959, -0.0777, -0.07622,  // drift along cores at a slope of 2
0, -0.05257, -0.06081, -0.05631, -0.06087, -0.06071, -0.05256, -0.05611,  // drift along cores at a slope of 3
0, 0.00524, 0.00508, 0.005405, 0.005672, 0.005749, 0.005721, 0.006047,  // drift along cores at a slope of 5
0, -0.1738, -0.1154, -0.272, -0.3002, -0.2601, -0.3243, -0.2763,  // drift along cores per rise of the slope
0, -0.6614, -0.7945, -0.737, -0.7307, -0.7166, -0.7034, -0.687,  // drift along cores per steep rise of the slope
0, 0.1042, 0.1289, 0.103, 0.07114, 0.06489, 0.1729, 0.1264,  // drift along cores per fall of the slope
0, 0.06884, 0.06436, 0.06955, 0.07947, 0.07228, 0.07252, 0.07132,  // drift after a step
0.104, -0.5844, -0.6944, -0.2907, 0.4389, 0.001911, 0.3045, 0.4283,  // log odds of the kind, given any law
0.5869, -0.8385, -0.3657, -0.7576, -0.7024, 0.06371, -0.3087, 0.6432,  // log odds of the kind, given a second term
-0.386, 0.3853, 0.4714, -0.02432, 0.5336, 0.7312, 0.4279, 0.04955,  // log odds of the kind, given a third term
-0.8792, 0.1997, 0.5105, 0.3619, 0.3752, 0.3222, 0.4072, 0.6585,  // log odds of the kind, given an event
-0.4072, 0.3689, 0.2065, -0.1957, 0.9439, 0.3604, -0.2353, 0.7998,  // log odds of the kind, given runs that were not repeated
0.5394, -0.7195, -0.4379, -0.6957, -0.6256, 0.1578, -0.2242, 0.352,  // log odds of the kind, given an uncommon factor
0.04462, -0.07977, -0.06613, 0.5167, -0.0205, 0.3785, 0.2422, 1.197,  // log odds of the kind, given a slope that is still to rise by 1
-0.06352, -0.384, -0.1446, 0.3749, 0.09566, -0.1403, -0.07525, -0.2012,  // log odds of the kind, given the same along cores
0.1251, 0.03705, 0.01443, 0.3374, 0.1765, 0.3234, 0.1138, 0.04455,  // log odds of the kind, given the same, where a law is confirmed
0.6618, -0.9836, -0.8881, -0.09787, -0.7791, -0.4892, 0.2182, -0.2654,  // log odds of the kind, given a law that is confirmed
-1.932, -0.5366, -0.4077, -0.5479, -0.2845, -0.5721, -0.1724, -1.124,  // log odds of the kind, given a late term
-0.1925,  // log odds of x
-1.039,  // log odds of 1/x
-1.318,  // log odds of x^2
-1.626,  // log odds of x^3
-1.242,  // log odds of x log x
-0.9409,  // log odds of log x
-1.264,  // log odds of x^(1/2)
-2.094,  // log odds of x^(3/2)
-2.554,  // log odds of x^(-1/2)
-2.985,  // log odds of x^4
-3.046,  // log odds of x^(-2/3)
-2.599,  // log odds of x^(2/3)
-1.893,  // log odds of x^(1/3)
-2.915,  // log odds of x^(4/3)
-2.363,  // log odds of x^(5/2)
-1.737,  // log odds of x^2 log x
-2.096,  // log odds of log^2 x
-3.786,  // log odds of log x / x
-0.2763,  // log odds of 1/x^2
-3.325,  // log odds of another fraction
-3.336,  // log odds of another power with a logarithm
-4.338,  // log odds of another falling power
-4.951,  // log odds of a high power
-3.949,  // log odds of a free power
-1.442,  // log odds of an exponential with a whole base
-6.495,  // log odds of another exponential
-3.93,  // log odds of a plateau
-0.9883,  // log odds, along cores, of x
-0.4112,  // log odds, along cores, of 1/x
-2.256,  // log odds, along cores, of x^2
-2.886,  // log odds, along cores, of x^3
-1.978,  // log odds, along cores, of x log x
-1.003,  // log odds, along cores, of log x
-2.504,  // log odds, along cores, of x^(1/2)
-2.659,  // log odds, along cores, of x^(3/2)
-2.273,  // log odds, along cores, of x^(-1/2)
-3.28,  // log odds, along cores, of x^4
-1.922,  // log odds, along cores, of x^(-2/3)
-2.105,  // log odds, along cores, of x^(2/3)
-3.17,  // log odds, along cores, of x^(1/3)
-3.385,  // log odds, along cores, of x^(4/3)
-3.501,  // log odds, along cores, of x^(5/2)
-3.837,  // log odds, along cores, of x^2 log x
-2.129,  // log odds, along cores, of log^2 x
-1.18,  // log odds, along cores, of log x / x
-2.874,  // log odds, along cores, of 1/x^2
-3.645,  // log odds, along cores, of another fraction
-4.025,  // log odds, along cores, of another power with a logarithm
-6.401,  // log odds, along cores, of another falling power
-4.269,  // log odds, along cores, of a high power
-4.557,  // log odds, along cores, of a free power
-4.048,  // log odds, along cores, of an exponential with a whole base
-3.073,  // log odds, along cores, of another exponential
-4.659,  // log odds, along cores, of a plateau
-0.6233,  // log odds of a term
-0.8146,  // log odds of a term after the second
0.1714,  // log odds of a constant
-1.646,  // log odds of a negative constant
-2.615,  // log odds of a negative term
-1.72,  // log odds of a term that is faint everywhere
-0.1729,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.05219,  // log odds of a parameter without effect
-0.2415,  // log odds of a factor in a further term
-0.3095,  // log odds of a further factor of one parameter
0.1713,  // log odds of a further factor in one term
-0.08044,  // log odds of a term with all parameters
-3.463,  // log odds of a change of regime
-0.4618,  // log odds of a term of an earlier regime
-0.7032,  // log odds of a short last regime
-2.138,  // log odds of a knee
-2.299,  // log odds of an outlier at the edge
-1.622,  // log odds of a large outlier
0.4906,  // log odds of a fast outlier
0.6075,  // log odds of a repeated outlier
-3.59,  // log odds of a step at the last value
-0.2709,  // log odds of a large step
-0.5424,  // log odds of a fast step
0.5305,  // temperature
-0.3215,  // temperature's power
0.1567,  // log temperature of a confirmed law
-0.5279,  // siblings' log affinity
0.7463,  // siblings' power for laws
0.945,  // siblings' power for kinds
1.137,  // widening
},
// The prior for several parameters.
{
0.8084, 0.1894, 0.1844, 0.08261, 0.09651, 0.1426, 0.1457, 0.1216,  // variance of the noise that repetitions show
2.064e-07, 2.642e-07, 5.383e-06, 0.0008346, 0.0001781, 0.00118, 0.0001247, 0.0002267,  // variance of the noise of single runs
0.9842, 0.002471, 0.002365, 0.005583, 0.001364, 0.003074, 0.002875, 0.002536,  // variance of the noise that the residuals show
0.08748, 6.006, 5.678, 2.465, 3.286, 3.529, 2.867, 3.766,  // variance of rounding to the timer's ticks
0.000989, 0.009003, 0.2199, 0.0309, 0.05053, 0.00816, 0.01382, 0.03206,  // variance of a spike
7.991e-07, 2.404e-06, 8.729e-06, 2.42e-05, 5.152e-05, 0.004842, 0.0002306, 0.0006239,  // variance of jitter from point to point
3.964e-06, 7.517e-07, 1.059e-05, 1.411e-05, 6.663e-06, 0.005074, 0.03063, 0.0003807,  // variance of jitter at small values
0.00269, 0.02119, 0.05319, 0.03048, 0.01774, 0.006731, 0.009646, 0.01461,  // variance of rough jitter
1.32e-08, 2.389e-06, 0.0007799, 2.924e-05, 4.923e-05, 0.0001428, 0.0002402, 0.001163,  // variance of a wander that returns
5.672e-08, 8.203e-06, 1.275e-05, 4.659e-05, 9.111e-05, 0.0006548, 0.0001652, 0.06933,  // variance of a random walk
2.923e-09, 6.299e-08, 3.78e-05, 9.616e-05, 9.583e-05, 3.943e-05, 0.0008364, 0.0002876,  // variance of a bend
1.14e-07, 1.818e-05, 0.002165, 0.0001136, 0.005339, 0.00174, 0.001979, 0.007672,  // variance of a wide bend
1.733e-08, 0.001675, 0.001511, 0.0007301, 0.02592, 0.004728, 0.005203, 7.716,  // variance of a slope
7.326e-08, 8.455e-05, 6.443e-05, 0.0003637, 0.03874, 0.01312, 0.008824, 0.01815,  // variance of a bend at small values
1.136e-07, 1.175e-05, 3.068e-05, 1.307e-06, 6.689e-05, 0.0004205, 0.004888, 0.001866,  // variance of a walk at small values
2.833e-05, 0.002507, 0.008806, 0.000707, 0.006082, 0.006967, 0.007219, 0.003212,  // variance of a rough wander
5.56e-05, 0.007477, 0.006937, 0.01542, 0.01531, 0.007311, 0.0142, 0.01146,  // variance of a rough bend
0.000207, 0.001446, 0.003522, 0.003991, 0.0001471, 0.004391, 0.002759, 0.002168,  // variance of a rough walk
1.874e-05, 0.03541, 0.006014, 0.8436, 0.08837, 0.01709, 0.05352, 0.009628,  // variance of a rough walk of the slope
2.949e-08, 4.434e-06, 4.16e-07, 9.3e-06, 0.0006301, 3.982e-05, 0.002096, 0.0401,  // variance of a local wander
3.235e-08, 1.021e-06, 8.617e-06, 1.206e-05, 3.438e-05, 0.0007042, 0.000239, 0.002779,  // variance of a local walk
2.816e-07, 2.692e-05, 3.318e-05, 2.854e-05, 0.0004185, 0.0004861, 0.0005173, 0.002099,  // variance of a local bend
4.968e-08, 2.19e-07, 3.413e-06, 7.183e-06, 1.987e-06, 6.817e-06, 0.0005529, 3.746e-05,  // variance of a local wide bend
1.163e-07, 8.412e-06, 2.664e-05, 9.237e-06, 1.625e-05, 5.125e-05, 0.0003252, 0.0003974,  // variance of a local slope
1.982e-07, 4.259e-07, 1.647e-06, 9.948e-06, 0.0001266, 1.464e-05, 0.003998, 0.002077,  // variance of a local bend at small values
9.862e-09, 5.497e-07, 2.163e-06, 7.288e-06, 2.487e-05, 2.662e-05, 0.000795, 0.0009368,  // variance of a local walk at small values
0.0001983, 0.005375, 0.05347, 0.006597, 0.004359, 0.008325, 0.01249, 0.001624,  // variance of a local rough wander
2.568e-05, 0.0452, 0.002249, 0.0049, 0.003706, 0.003055, 0.003718, 0.00401,  // variance of a local rough bend
9.062e-05, 0.000477, 0.0003004, 0.002426, 0.001675, 0.001439, 0.001172, 0.00412,  // variance of a local rough walk
2.532e-05, 0.0001137, 7.058e-05, 0.0001243, 8.057e-05, 0.00207, 8.033e-05, 0.001846,  // variance of a local rough walk of the slope
2.718e-07, 1.141e-06, 1.959e-07, 1.838e-05, 1.215e-05, 1.277e-05, 0.0003753, 0.0001396,  // variance of a walk of one line
8.946e-08, 1.149e-07, 5.035e-06, 2.04e-06, 4.018e-06, 5.697e-05, 1.794e-05, 0.0007809,  // variance of a slope of one line
6.18e-05, 0.001352, 0.002703, 0.004389, 0.001006, 0.0003112, 0.002913, 0.001178,  // variance of a rough wander of one line
2.188e-05, 0.0001052, 0.0003763, 0.000436, 0.0001285, 0.0007364, 0.0006522, 6.716e-05,  // variance of a rough bend of one line
6.173e-07, 0.0001476, 0.01613, 0.001251, 0.0007957, 0.0833, 0.3507, 0.2471,  // variance of a bend in the work
1.657e-07, 6.198e-06, 7.467e-06, 9.268e-05, 8.525e-05, 0.001798, 0.003433, 0.02322,  // variance of a wander in the work
6.125e-08, 7.959e-05, 0.002685, 0.0003669, 0.002402, 0.03005, 0.03836, 0.1605,  // variance of a bend in the level
20.07, 11.28, 7.559, 7.065, 3.646, 2.377, 2.759, 4.087,  // variance of a coefficient's logarithm
0.273, 1.174, 1.149, 1.199, 1.165, 1.256, 1.36, 1.24,  // variance of a free number
9.775e-06, 0.0002483, 0.03208, 0.07955, 0.1398, 0.6321, 0.7605, 31.12,  // variance of the overlap of terms
0.9164, 1.121, 1.027, 1.046, 1.18, 1.046, 1, 0.8911,  // variance of a jump
0.0001, 6.962e-05, 4.044e-05, 0.2548, 0.0003735, 0.001409, 0.001177, 0.04157,  // beyond the data, variance of a walk
1.063e-07, 7.48e-07, 4.104e-05, 0.0001835, 0.0002428, 0.0003814, 0.01023, 0.009057,  // beyond the data, variance of a slope
2.3e-08, 1.173e-05, 1.643e-05, 1.4e-05, 0.001999, 0.001804, 0.004229, 0.001833,  // beyond the data, variance of a slope, where the law is steep
6.141e-08, 0.0001656, 0.0002316, 0.0003023, 0.01439, 0.01361, 0.05066, 0.0396,  // beyond the data, variance of a slope, where it is flat
2.943e-07, 0.0007946, 0.0008091, 0.009527, 0.08698, 0.02252, 0.01589, 1.116,  // beyond the data, variance of a slope, where it bends up
2.096e-08, 8.729e-06, 5.451e-06, 2.253e-05, 0.001451, 0.003779, 0.01008, 0.004605,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.523e-05, 4.488e-06, 8.538e-05, 0.0003715, 0.0002346, 0.007977, 0.005189,  // beyond the data, variance of a walk below the data
0.0001, 1.042e-06, 8.254e-06, 6.111e-05, 2.457e-05, 0.0005034, 8.027e-05, 0.00151,  // beyond the cores, variance of a walk
4.77e-08, 0.0001429, 2.395e-05, 4.439e-05, 0.006278, 0.004613, 0.002243, 0.06081,  // beyond the cores, variance of a slope
5.178e-08, 0.002862, 0.00597, 0.04243, 0.00111, 0.06627, 0.8515, 0.1016,  // beyond the cores, variance of a slope, where the law is steep
4.479e-08, 1.266e-06, 2.425e-05, 0.0001477, 5.646e-05, 4.702e-05, 0.003669, 0.0004359,  // beyond the cores, variance of a slope, where it is flat
2.789e-07, 0.00772, 0.0002358, 0.8286, 0.1324, 0.2505, 0.001854, 0.2173,  // beyond the cores, variance of a slope, where it bends up
8.424e-08, 1.162e-05, 0.0008199, 1.38e-05, 0.0004731, 0.004772, 0.01734, 0.03014,  // beyond the cores, variance of a slope, after an event
5.107e-07, 2.856e-06, 2.988e-05, 4.369e-05, 0.0006123, 0.0002641, 0.0002524, 0.01952,  // beyond the cores, variance of a walk below the data
3.942, 1.271, 1.086, 0.837, 1.782, 0.9725, 1.996, 2.854,  // degrees of freedom
0.412, 0.4667, 0.2474, 0.5233, 0.2311, 0.4061, 0.3855, 0.8755,  // inflation
0.9804, 1.277, 1.186, 1.587, 1.273, 1.146, 1.284, 1.529,  // skew
0, -0.06108, -0.04991, -0.02663, -0.02561, -0.04809, 0.02739, -0.06374,  // drift at once
0, 0.1668, 0.16, 0.1665, 0.1989, 0.1572, 0.1639, 0.1643,  // drift at a slope of -1
0, 0.0917, 0.06264, 0.1511, 0.2108, 0.1084, 0.1187, 0.09858,  // drift at a slope of 0
0, 0.09517, 0.09593, 0.1026, 0.2138, 0.157, 0.135, 0.1141,  // drift at a slope of 1/2
0, 0.05738, 0.02822, 0.06539, 0.05942, 0.06803, 0.09053, 0.0281,  // drift at a slope of 1
0, 0.01284, 0.02571, 0.03438, 0.05112, 0.04366, 0.05604, 0.01352,  // drift at a slope of 2
0, 0.2024, 0.1526, 0.1855, 0.2273, 0.1552, 0.1928, 0.1606,  // drift at a slope of 3
0, 0.01481, 0.01406, 0.01495, 0.0162, 0.01416, 0.01459, 0.01493,  // drift at a slope of 5
0, -0.2207, -0.06643, -0.06751, -0.1714, -0.06015, -0.09342, -0.04545,  // drift per rise of the slope
0, -0.2568, -0.07649, -0.1307, -0.3352, -0.1011, -0.1798, -0.1347,  // drift per steep rise of the slope
0, -0.1513, -0.1742, -0.1598, -0.0916, -0.1698, -0.1599, -0.166,  // drift per fall of the slope
0, 0.01629, -0.003702, 0.02364, 0.0422, -0.01379, -0.03614, -0.01345,  // drift along cores at once
0, 0.02335, 0.1127, 0.1374, 0.2809, 0.08131, 0.08728, 0.09246,  // drift along cores at a slope of -1
0, 0.02739, -0.005481, -0.03568, 0.0124, 0.02075, -0.007239, -0.03137,  // drift along cores at a slope of 0
0, -0.07247, -0.05884, -0.07176, -0.1112, -0.07599, -0.05299, -0.05932,  // drift along cores at a slope of 1/2
0, -0.02311, -0.02025, -0.06684, -0.1144, -0.09365, -0.1134, -0.06211,  // drift along cores at a slope of 1
0, -0.06286, -0.07738, -0.07444, -0.0692, -0.07873, -0.07685, -0.07525,  // drift along cores at a slope of 2
0, -0.05162, -0.05966, -0.05536, -0.05979, -0.05969, -0.05181, -0.05522,  // drift along cores at a slope of 3
0, 0.004812, 0.004654, 0.004962, 0.005214, 0.005286, 0.00526, 0.005584,  // drift along cores at a slope of 5
0, -0.1438, -0.08677, -0.2309, -0.2649, -0.2252, -0.2867, -0.2433,  // drift along cores per rise of the slope
0, -0.6218, -0.7568, -0.6919, -0.6904, -0.6765, -0.6618, -0.6469,  // drift along cores per steep rise of the slope
0, 0.1096, 0.1335, 0.1077, 0.07648, 0.07166, 0.1712, 0.1299,  // drift along cores per fall of the slope
0, 0.06371, 0.05937, 0.06432, 0.07409, 0.06709, 0.06736, 0.06611,  // drift after a step
0.01974, -0.4928, -0.596, -0.2255, 0.5584, 0.05901, 0.3815, 0.4713,  // log odds of the kind, given any law
0.06985, -0.4592, -0.01512, -0.3776, -0.3053, 0.3883, 0.06917, 0.9483,  // log odds of the kind, given a second term
-0.2951, 0.4607, 0.5361, 0.02691, 0.6, 0.7877, 0.4923, 0.1077,  // log odds of the kind, given a third term
-0.8741, 0.2776, 0.6053, 0.4317, 0.4646, 0.4039, 0.4862, 0.7359,  // log odds of the kind, given an event
-0.3126, 0.2889, 0.1534, -0.2598, 0.8709, 0.2739, -0.2902, 0.6925,  // log odds of the kind, given runs that were not repeated
0.2862, -0.666, -0.3991, -0.6377, -0.5598, 0.196, -0.1751, 0.396,  // log odds of the kind, given an uncommon factor
-0.1176, 0.04121, 0.03188, 0.6251, 0.1221, 0.5045, 0.358, 1.295,  // log odds of the kind, given a slope that is still to rise by 1
-0.03862, -0.2006, 0.02157, 0.563, 0.2805, 0.0357, 0.101, -0.02354,  // log odds of the kind, given the same along cores
-0.3074, 0.3522, 0.3191, 0.703, 0.48, 0.6207, 0.4214, 0.3571,  // log odds of the kind, given the same, where a law is confirmed
0.4225, -0.7653, -0.6855, 0.07099, -0.5491, -0.2952, 0.3993, -0.05303,  // log odds of the kind, given a law that is confirmed
-1.932, -0.484, -0.3617, -0.4888, -0.2409, -0.5249, -0.129, -1.069,  // log odds of the kind, given a late term
-0.329,  // log odds of x
-1.076,  // log odds of 1/x
-1.357,  // log odds of x^2
-1.853,  // log odds of x^3
-1.604,  // log odds of x log x
-0.9827,  // log odds of log x
-1.18,  // log odds of x^(1/2)
-1.92,  // log odds of x^(3/2)
-2.531,  // log odds of x^(-1/2)
-2.97,  // log odds of x^4
-3.057,  // log odds of x^(-2/3)
-2.519,  // log odds of x^(2/3)
-1.833,  // log odds of x^(1/3)
-2.874,  // log odds of x^(4/3)
-2.357,  // log odds of x^(5/2)
-1.683,  // log odds of x^2 log x
-2.11,  // log odds of log^2 x
-3.789,  // log odds of log x / x
-0.3056,  // log odds of 1/x^2
-3.322,  // log odds of another fraction
-3.065,  // log odds of another power with a logarithm
-4.256,  // log odds of another falling power
-4.946,  // log odds of a high power
-3.937,  // log odds of a free power
-1.501,  // log odds of an exponential with a whole base
-6.479,  // log odds of another exponential
-3.991,  // log odds of a plateau
-0.7868,  // log odds, along cores, of x
-0.438,  // log odds, along cores, of 1/x
-2.177,  // log odds, along cores, of x^2
-2.792,  // log odds, along cores, of x^3
-1.927,  // log odds, along cores, of x log x
-0.836,  // log odds, along cores, of log x
-2.43,  // log odds, along cores, of x^(1/2)
-2.594,  // log odds, along cores, of x^(3/2)
-2.193,  // log odds, along cores, of x^(-1/2)
-3.146,  // log odds, along cores, of x^4
-2.133,  // log odds, along cores, of x^(-2/3)
-2.139,  // log odds, along cores, of x^(2/3)
-3.15,  // log odds, along cores, of x^(1/3)
-3.394,  // log odds, along cores, of x^(4/3)
-3.423,  // log odds, along cores, of x^(5/2)
-3.752,  // log odds, along cores, of x^2 log x
-2.21,  // log odds, along cores, of log^2 x
-1.523,  // log odds, along cores, of log x / x
-2.855,  // log odds, along cores, of 1/x^2
-3.724,  // log odds, along cores, of another fraction
-3.914,  // log odds, along cores, of another power with a logarithm
-6.319,  // log odds, along cores, of another falling power
-4.277,  // log odds, along cores, of a high power
-4.52,  // log odds, along cores, of a free power
-4.038,  // log odds, along cores, of an exponential with a whole base
-3.373,  // log odds, along cores, of another exponential
-4.611,  // log odds, along cores, of a plateau
-0.313,  // log odds of a term
-0.2968,  // log odds of a term after the second
0.4196,  // log odds of a constant
-1.675,  // log odds of a negative constant
-2.652,  // log odds of a negative term
-1.558,  // log odds of a term that is faint everywhere
-0.1203,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.4058,  // log odds of a parameter without effect
-0.1784,  // log odds of a factor in a further term
-0.3092,  // log odds of a further factor of one parameter
0.4768,  // log odds of a further factor in one term
-0.1014,  // log odds of a term with all parameters
-3.359,  // log odds of a change of regime
-0.3555,  // log odds of a term of an earlier regime
-0.6099,  // log odds of a short last regime
-2.091,  // log odds of a knee
-2.21,  // log odds of an outlier at the edge
-1.565,  // log odds of a large outlier
0.4514,  // log odds of a fast outlier
0.601,  // log odds of a repeated outlier
-3.5,  // log odds of a step at the last value
-0.1998,  // log odds of a large step
-0.5328,  // log odds of a fast step
0.5428,  // temperature
-0.3706,  // temperature's power
0.05317,  // log temperature of a confirmed law
-0.7948,  // siblings' log affinity
0.7566,  // siblings' power for laws
0.8854,  // siblings' power for kinds
1.137,  // widening
},
// The prior for several, of which one counts cores.
{
0.6247, 0.1585, 0.1536, 0.07019, 0.08176, 0.1215, 0.1243, 0.1038,  // variance of the noise that repetitions show
2.04e-07, 2.89e-07, 5.834e-06, 0.0008925, 0.0001958, 0.00128, 0.0001362, 0.0002474,  // variance of the noise of single runs
0.9286, 0.002573, 0.002463, 0.005973, 0.00138, 0.003186, 0.002991, 0.002647,  // variance of the noise that the residuals show
0.08751, 5.166, 4.744, 2.132, 2.86, 3.058, 2.484, 3.262,  // variance of rounding to the timer's ticks
0.0009387, 0.005774, 0.1354, 0.01985, 0.03197, 0.005189, 0.008792, 0.02032,  // variance of a spike
7.694e-07, 4.748e-06, 1.652e-05, 4.655e-05, 9.745e-05, 0.01029, 0.0004454, 0.001201,  // variance of jitter from point to point
2.651e-06, 6.169e-07, 8.446e-06, 1.053e-05, 5.061e-06, 0.003439, 0.02327, 0.0003022,  // variance of jitter at small values
0.00256, 0.02637, 0.06847, 0.03755, 0.02107, 0.008216, 0.01181, 0.01785,  // variance of rough jitter
1.318e-08, 4.325e-06, 0.001413, 5.208e-05, 8.836e-05, 0.0002565, 0.0004309, 0.002087,  // variance of a wander that returns
5.656e-08, 8.693e-06, 1.338e-05, 4.879e-05, 9.567e-05, 0.0006892, 0.0001733, 0.07371,  // variance of a random walk
2.923e-09, 6.37e-08, 3.822e-05, 9.717e-05, 9.706e-05, 3.987e-05, 0.0008456, 0.0002909,  // variance of a bend
1.134e-07, 2.055e-05, 0.002511, 0.0001276, 0.00627, 0.001967, 0.002217, 0.008621,  // variance of a wide bend
1.734e-08, 0.01228, 0.008899, 0.004772, 0.2261, 0.03351, 0.03509, 52.42,  // variance of a slope
7.284e-08, 0.000229, 0.0001712, 0.0009711, 0.1196, 0.0336, 0.02312, 0.04761,  // variance of a bend at small values
1.115e-07, 1.283e-05, 3.256e-05, 1.386e-06, 7.101e-05, 0.0004468, 0.005196, 0.001982,  // variance of a walk at small values
2.85e-05, 0.002434, 0.008698, 0.0006887, 0.005751, 0.006784, 0.007024, 0.003127,  // variance of a rough wander
5.723e-05, 0.004746, 0.004424, 0.00993, 0.009263, 0.004665, 0.009058, 0.007317,  // variance of a rough bend
0.0002199, 0.00137, 0.003376, 0.003775, 0.0001392, 0.004158, 0.002615, 0.002056,  // variance of a rough walk
1.873e-05, 0.08912, 0.01647, 1.991, 0.2778, 0.04476, 0.1393, 0.02497,  // variance of a rough walk of the slope
2.944e-08, 1.496e-05, 1.371e-06, 2.967e-05, 0.002127, 0.0001314, 0.006795, 0.1389,  // variance of a local wander
3.228e-08, 1.012e-06, 8.496e-06, 1.18e-05, 3.406e-05, 0.0006965, 0.0002363, 0.002765,  // variance of a local walk
2.778e-07, 2.785e-05, 3.285e-05, 2.796e-05, 0.0004139, 0.0004864, 0.0005165, 0.0021,  // variance of a local bend
4.771e-08, 1.963e-07, 3.042e-06, 6.224e-06, 1.77e-06, 6.078e-06, 0.0004913, 3.34e-05,  // variance of a local wide bend
1.141e-07, 8.753e-06, 2.638e-05, 9.385e-06, 1.676e-05, 5.253e-05, 0.0003332, 0.0004075,  // variance of a local slope
1.926e-07, 5.262e-07, 2.026e-06, 1.223e-05, 0.0001664, 1.806e-05, 0.004902, 0.002533,  // variance of a local bend at small values
9.856e-09, 5.296e-07, 2.07e-06, 6.887e-06, 2.407e-05, 2.555e-05, 0.0007634, 0.0009015,  // variance of a local walk at small values
0.0002003, 0.01249, 0.1467, 0.0155, 0.009395, 0.0192, 0.02904, 0.00378,  // variance of a local rough wander
2.347e-05, 0.07352, 0.003392, 0.007547, 0.00559, 0.00465, 0.005704, 0.006165,  // variance of a local rough bend
9.085e-05, 0.0004133, 0.0002599, 0.002093, 0.001418, 0.001242, 0.001014, 0.003571,  // variance of a local rough walk
2.494e-05, 9.663e-05, 6.007e-05, 0.0001051, 6.881e-05, 0.001741, 6.824e-05, 0.001559,  // variance of a local rough walk of the slope
2.654e-07, 1.034e-06, 1.767e-07, 1.6e-05, 1.092e-05, 1.152e-05, 0.0003384, 0.0001259,  // variance of a walk of one line
8.835e-08, 1.053e-07, 4.604e-06, 1.856e-06, 3.653e-06, 5.212e-05, 1.644e-05, 0.000718,  // variance of a slope of one line
5.991e-05, 0.00164, 0.00329, 0.005617, 0.001187, 0.0003772, 0.003542, 0.001428,  // variance of a rough wander of one line
1.775e-05, 9.366e-05, 0.0003335, 0.0003871, 0.0001151, 0.0006506, 0.0005807, 5.975e-05,  // variance of a rough bend of one line
6.262e-07, 0.000192, 0.01808, 0.001537, 0.001097, 0.113, 0.4302, 0.296,  // variance of a bend in the work
1.656e-07, 6.245e-06, 7.52e-06, 9.212e-05, 8.648e-05, 0.001818, 0.003455, 0.02338,  // variance of a wander in the work
6.114e-08, 9.955e-05, 0.003176, 0.0004437, 0.003144, 0.03781, 0.04685, 0.1897,  // variance of a bend in the level
23.23, 9.957, 6.384, 6.179, 2.932, 1.969, 2.276, 3.422,  // variance of a coefficient's logarithm
0.2657, 1.167, 1.143, 1.194, 1.161, 1.248, 1.352, 1.233,  // variance of a free number
9.828e-06, 0.0003067, 0.04111, 0.09846, 0.1758, 0.787, 0.9394, 38.74,  // variance of the overlap of terms
0.9191, 1.121, 1.027, 1.047, 1.179, 1.044, 0.9999, 0.89,  // variance of a jump
0.0001, 8.767e-05, 4.685e-05, 0.272, 0.0004341, 0.001617, 0.00135, 0.04687,  // beyond the data, variance of a walk
1.072e-07, 7.437e-07, 4.119e-05, 0.0001819, 0.0002426, 0.0003788, 0.01008, 0.008928,  // beyond the data, variance of a slope
2.303e-08, 1.3e-05, 1.822e-05, 1.552e-05, 0.002195, 0.002017, 0.004694, 0.002031,  // beyond the data, variance of a slope, where the law is steep
6.146e-08, 0.0003123, 0.0004186, 0.0005235, 0.02458, 0.02398, 0.08678, 0.06857,  // beyond the data, variance of a slope, where it is flat
2.929e-07, 0.0008342, 0.0008591, 0.01005, 0.09508, 0.02458, 0.01697, 1.178,  // beyond the data, variance of a slope, where it bends up
2.096e-08, 9.833e-06, 6.141e-06, 2.538e-05, 0.00165, 0.004265, 0.01136, 0.005188,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.551e-05, 4.57e-06, 8.694e-05, 0.0003786, 0.0002387, 0.008123, 0.005283,  // beyond the data, variance of a walk below the data
0.0001, 1.07e-06, 8.471e-06, 6.281e-05, 2.523e-05, 0.0005218, 8.246e-05, 0.001552,  // beyond the cores, variance of a walk
4.73e-08, 0.000199, 3.36e-05, 6.246e-05, 0.008867, 0.007005, 0.003149, 0.08606,  // beyond the cores, variance of a slope
5.17e-08, 0.005019, 0.01073, 0.07643, 0.001943, 0.1247, 1.615, 0.1793,  // beyond the cores, variance of a slope, where the law is steep
4.455e-08, 1.173e-06, 2.242e-05, 0.0001367, 5.232e-05, 4.359e-05, 0.003397, 0.000404,  // beyond the cores, variance of a slope, where it is flat
2.765e-07, 0.007959, 0.0002422, 0.9184, 0.1324, 0.2522, 0.001903, 0.2235,  // beyond the cores, variance of a slope, where it bends up
8.424e-08, 1.176e-05, 0.0008302, 1.397e-05, 0.000479, 0.004832, 0.01756, 0.03052,  // beyond the cores, variance of a slope, after an event
5.107e-07, 2.875e-06, 3.009e-05, 4.398e-05, 0.0006168, 0.000266, 0.0002541, 0.01965,  // beyond the cores, variance of a walk below the data
4.412, 1.785, 1.458, 1.116, 2.492, 1.336, 2.697, 3.84,  // degrees of freedom
0.3959, 0.5169, 0.2716, 0.5756, 0.2557, 0.4548, 0.4237, 0.9544,  // inflation
0.9951, 1.182, 1.1, 1.459, 1.148, 1.047, 1.171, 1.401,  // skew
0, -0.03511, -0.03379, -0.004267, -0.003465, -0.02057, 0.04968, -0.04163,  // drift at once
0, 0.1568, 0.1507, 0.1564, 0.1873, 0.1482, 0.154, 0.1544,  // drift at a slope of -1
0, 0.1263, 0.08691, 0.1779, 0.2357, 0.1386, 0.1458, 0.1253,  // drift at a slope of 0
0, 0.08695, 0.09055, 0.09389, 0.2047, 0.1489, 0.1261, 0.1051,  // drift at a slope of 1/2
0, 0.005502, -0.02576, 0.01575, 0.0005033, 0.0168, 0.0402, -0.02147,  // drift at a slope of 1
0, 0.01495, 0.02764, 0.0362, 0.05396, 0.04547, 0.05748, 0.01435,  // drift at a slope of 2
0, 0.2141, 0.1633, 0.1964, 0.2395, 0.1654, 0.2034, 0.1712,  // drift at a slope of 3
0, 0.0149, 0.01416, 0.01501, 0.0163, 0.01427, 0.01468, 0.01502,  // drift at a slope of 5
0, -0.3543, -0.2184, -0.1955, -0.2882, -0.1973, -0.2243, -0.1794,  // drift per rise of the slope
0, -0.2552, -0.07274, -0.1202, -0.3158, -0.0907, -0.1704, -0.1261,  // drift per steep rise of the slope
0, -0.1353, -0.1576, -0.142, -0.07495, -0.1538, -0.1434, -0.1493,  // drift per fall of the slope
0, 0.01093, -0.003595, 0.018, 0.0396, -0.02014, -0.04068, -0.01788,  // drift along cores at once
0, 0.05938, 0.147, 0.1732, 0.3208, 0.1178, 0.1235, 0.128,  // drift along cores at a slope of -1
0, 0.03951, 0.01044, -0.02139, 0.02607, 0.03426, 0.006064, -0.01782,  // drift along cores at a slope of 0
0, -0.07046, -0.05628, -0.0708, -0.1112, -0.0745, -0.05189, -0.05821,  // drift along cores at a slope of 1/2
0, -0.03614, -0.03196, -0.08171, -0.1307, -0.111, -0.1291, -0.07706,  // drift along cores at a slope of 1
0, -0.06081, -0.07599, -0.07309, -0.0674, -0.07777, -0.07578, -0.07404,  // drift along cores at a slope of 2
0, -0.05613, -0.06434, -0.05984, -0.06436, -0.06426, -0.05632, -0.05975,  // drift along cores at a slope of 3
0, 0.004785, 0.004622, 0.004936, 0.005187, 0.005259, 0.005233, 0.005557,  // drift along cores at a slope of 5
0, -0.1501, -0.09458, -0.2359, -0.2723, -0.2338, -0.2948, -0.2518,  // drift along cores per rise of the slope
0, -0.6645, -0.803, -0.7342, -0.7341, -0.7206, -0.7054, -0.6903,  // drift along cores per steep rise of the slope
0, 0.09962, 0.1218, 0.09586, 0.06036, 0.05914, 0.1592, 0.1181,  // drift along cores per fall of the slope
0, 0.06371, 0.05937, 0.06432, 0.07409, 0.06709, 0.06736, 0.06611,  // drift after a step
0.01309, -0.5396, -0.5937, -0.2548, 0.6473, 0.07536, 0.4042, 0.4608,  // log odds of the kind, given any law
0.1778, -0.3351, 0.1581, -0.2446, -0.1093, 0.5573, 0.227, 1.08,  // log odds of the kind, given a second term
-0.3158, 0.5065, 0.5989, 0.09495, 0.6603, 0.8519, 0.5526, 0.1589,  // log odds of the kind, given a third term
-0.9467, 0.2857, 0.6006, 0.4433, 0.4685, 0.4167, 0.4951, 0.7462,  // log odds of the kind, given an event
-0.2343, 0.1738, 0.09876, -0.3471, 0.8447, 0.2018, -0.3552, 0.6176,  // log odds of the kind, given runs that were not repeated
0.2595, -0.5516, -0.2893, -0.5107, -0.4339, 0.3076, -0.05113, 0.5124,  // log odds of the kind, given an uncommon factor
0.06165, -0.2814, -0.265, 0.3365, -0.206, 0.1635, 0.04478, 0.9814,  // log odds of the kind, given a slope that is still to rise by 1
-0.007103, -0.006911, 0.2243, 0.8018, 0.5064, 0.2397, 0.3086, 0.1707,  // log odds of the kind, given the same along cores
-0.1296, 0.3168, 0.285, 0.6517, 0.4598, 0.6125, 0.3949, 0.33,  // log odds of the kind, given the same, where a law is confirmed
0.4375, -0.7812, -0.7031, 0.04155, -0.5521, -0.2929, 0.4075, -0.06145,  // log odds of the kind, given a law that is confirmed
-1.981, -0.4251, -0.2999, -0.4034, -0.176, -0.457, -0.06404, -1.005,  // log odds of the kind, given a late term
-0.3184,  // log odds of x
-1.064,  // log odds of 1/x
-1.583,  // log odds of x^2
-1.66,  // log odds of x^3
-1.125,  // log odds of x log x
-1.04,  // log odds of log x
-1.379,  // log odds of x^(1/2)
-1.93,  // log odds of x^(3/2)
-2.567,  // log odds of x^(-1/2)
-2.971,  // log odds of x^4
-3.046,  // log odds of x^(-2/3)
-2.539,  // log odds of x^(2/3)
-1.849,  // log odds of x^(1/3)
-2.934,  // log odds of x^(4/3)
-2.291,  // log odds of x^(5/2)
-1.851,  // log odds of x^2 log x
-2.09,  // log odds of log^2 x
-3.785,  // log odds of log x / x
-0.2737,  // log odds of 1/x^2
-3.116,  // log odds of another fraction
-3.222,  // log odds of another power with a logarithm
-4.349,  // log odds of another falling power
-4.952,  // log odds of a high power
-3.948,  // log odds of a free power
-1.446,  // log odds of an exponential with a whole base
-6.495,  // log odds of another exponential
-3.917,  // log odds of a plateau
-0.6144,  // log odds, along cores, of x
-0.5596,  // log odds, along cores, of 1/x
-2.218,  // log odds, along cores, of x^2
-2.779,  // log odds, along cores, of x^3
-2.07,  // log odds, along cores, of x log x
-0.6402,  // log odds, along cores, of log x
-2.39,  // log odds, along cores, of x^(1/2)
-2.506,  // log odds, along cores, of x^(3/2)
-2.097,  // log odds, along cores, of x^(-1/2)
-3.146,  // log odds, along cores, of x^4
-2.337,  // log odds, along cores, of x^(-2/3)
-2.126,  // log odds, along cores, of x^(2/3)
-3.141,  // log odds, along cores, of x^(1/3)
-3.401,  // log odds, along cores, of x^(4/3)
-3.403,  // log odds, along cores, of x^(5/2)
-3.71,  // log odds, along cores, of x^2 log x
-2.15,  // log odds, along cores, of log^2 x
-1.597,  // log odds, along cores, of log x / x
-2.743,  // log odds, along cores, of 1/x^2
-3.841,  // log odds, along cores, of another fraction
-3.839,  // log odds, along cores, of another power with a logarithm
-6.38,  // log odds, along cores, of another falling power
-4.277,  // log odds, along cores, of a high power
-4.516,  // log odds, along cores, of a free power
-4.038,  // log odds, along cores, of an exponential with a whole base
-3.372,  // log odds, along cores, of another exponential
-4.613,  // log odds, along cores, of a plateau
0.05001,  // log odds of a term
-0.4887,  // log odds of a term after the second
0.2435,  // log odds of a constant
-1.57,  // log odds of a negative constant
-2.605,  // log odds of a negative term
-1.485,  // log odds of a term that is faint everywhere
-0.04985,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.6993,  // log odds of a parameter without effect
-0.2589,  // log odds of a factor in a further term
-0.4274,  // log odds of a further factor of one parameter
-0.005437,  // log odds of a further factor in one term
-0.07532,  // log odds of a term with all parameters
-3.545,  // log odds of a change of regime
-0.6403,  // log odds of a term of an earlier regime
-0.6973,  // log odds of a short last regime
-2.114,  // log odds of a knee
-2.227,  // log odds of an outlier at the edge
-1.564,  // log odds of a large outlier
0.4516,  // log odds of a fast outlier
0.601,  // log odds of a repeated outlier
-3.5,  // log odds of a step at the last value
-0.1998,  // log odds of a large step
-0.5328,  // log odds of a fast step
0.4879,  // temperature
-0.333,  // temperature's power
0.06365,  // log temperature of a confirmed law
-0.9537,  // siblings' log affinity
0.7387,  // siblings' power for laws
0.8788,  // siblings' power for kinds
1.137,  // widening
},
// The prior for memory.
{
0.6673, 0.1819, 0.1797, 0.08043, 0.09354, 0.1392, 0.1424, 0.1188,  // variance of the noise that repetitions show
2.055e-07, 3.368e-07, 6.845e-06, 0.001049, 0.0002298, 0.001498, 0.0001587, 0.0002885,  // variance of the noise of single runs
0.433, 0.002616, 0.002516, 0.00591, 0.001434, 0.003247, 0.003036, 0.002682,  // variance of the noise that the residuals show
0.08205, 5.288, 5.011, 2.205, 2.95, 3.161, 2.569, 3.37,  // variance of rounding to the timer's ticks
0.0009801, 0.008275, 0.1976, 0.02884, 0.04587, 0.007491, 0.01271, 0.0294,  // variance of a spike
7.532e-07, 3.325e-06, 1.189e-05, 3.327e-05, 6.861e-05, 0.006979, 0.0003154, 0.000853,  // variance of jitter from point to point
2.451e-06, 9.716e-07, 1.264e-05, 1.723e-05, 8.185e-06, 0.005967, 0.03817, 0.0004764,  // variance of jitter at small values
0.002752, 0.02248, 0.05705, 0.03248, 0.01841, 0.007112, 0.0102, 0.01543,  // variance of rough jitter
1.322e-08, 4.565e-06, 0.00163, 5.543e-05, 9.218e-05, 0.000272, 0.0004559, 0.002214,  // variance of a wander that returns
5.711e-08, 9.84e-06, 1.517e-05, 5.55e-05, 0.000108, 0.0007826, 0.0001965, 0.08737,  // variance of a random walk
2.924e-09, 6.47e-08, 3.881e-05, 9.885e-05, 9.851e-05, 4.05e-05, 0.0008591, 0.0002955,  // variance of a bend
1.162e-07, 2.194e-05, 0.002696, 0.0001365, 0.006621, 0.002092, 0.002375, 0.009206,  // variance of a wide bend
1.743e-08, 0.001649, 0.001387, 0.0006997, 0.02209, 0.004415, 0.004872, 6.842,  // variance of a slope
7.419e-08, 0.0001008, 7.462e-05, 0.0004335, 0.04642, 0.01476, 0.0102, 0.02092,  // variance of a bend at small values
1.149e-07, 1.331e-05, 3.368e-05, 1.441e-06, 7.377e-05, 0.0004641, 0.005408, 0.002065,  // variance of a walk at small values
2.832e-05, 0.00304, 0.01086, 0.0008598, 0.007408, 0.008497, 0.008769, 0.003904,  // variance of a rough wander
5.664e-05, 0.006403, 0.005976, 0.01359, 0.01316, 0.006337, 0.01231, 0.009947,  // variance of a rough bend
0.0002125, 0.001527, 0.00375, 0.004215, 0.0001552, 0.004645, 0.002914, 0.00229,  // variance of a rough walk
1.96e-05, 0.04227, 0.007612, 1.025, 0.106, 0.02059, 0.06507, 0.0117,  // variance of a rough walk of the slope
2.955e-08, 8.753e-06, 8.102e-07, 1.807e-05, 0.00121, 7.759e-05, 0.004094, 0.081,  // variance of a local wander
3.246e-08, 1.076e-06, 9.055e-06, 1.269e-05, 3.624e-05, 0.0007419, 0.0002516, 0.002942,  // variance of a local walk
2.851e-07, 2.787e-05, 3.327e-05, 2.87e-05, 0.000414, 0.0004908, 0.0005217, 0.002119,  // variance of a local bend
5.098e-08, 2.297e-07, 3.564e-06, 7.526e-06, 2.075e-06, 7.123e-06, 0.0005799, 3.914e-05,  // variance of a local wide bend
1.194e-07, 9.102e-06, 2.785e-05, 9.91e-06, 1.739e-05, 5.476e-05, 0.0003476, 0.0004251,  // variance of a local slope
2.02e-07, 5.385e-07, 2.077e-06, 1.271e-05, 0.000167, 1.849e-05, 0.00505, 0.002635,  // variance of a local bend at small values
9.87e-09, 5.586e-07, 2.185e-06, 7.386e-06, 2.523e-05, 2.697e-05, 0.0008057, 0.0009547,  // variance of a local walk at small values
0.0001997, 0.01071, 0.1186, 0.01326, 0.008687, 0.01668, 0.02502, 0.003251,  // variance of a local rough wander
2.511e-05, 0.0683, 0.00331, 0.007414, 0.005488, 0.004504, 0.005492, 0.005933,  // variance of a local rough bend
9.07e-05, 0.0005067, 0.0003188, 0.002571, 0.001777, 0.001526, 0.001244, 0.004383,  // variance of a local rough walk
2.611e-05, 0.0001323, 8.248e-05, 0.0001434, 9.359e-05, 0.002376, 9.291e-05, 0.002142,  // variance of a local rough walk of the slope
2.768e-07, 1.218e-06, 2.086e-07, 1.968e-05, 1.3e-05, 1.359e-05, 0.0003995, 0.0001486,  // variance of a walk of one line
9.086e-08, 1.232e-07, 5.339e-06, 2.192e-06, 4.331e-06, 6.103e-05, 1.925e-05, 0.0008428,  // variance of a slope of one line
6.264e-05, 0.001631, 0.00332, 0.0054, 0.001212, 0.0003763, 0.003527, 0.001424,  // variance of a rough wander of one line
2.209e-05, 0.0001152, 0.0004162, 0.0004762, 0.0001416, 0.000802, 0.0007136, 7.346e-05,  // variance of a rough bend of one line
6.295e-07, 0.0001006, 0.00959, 0.0008461, 0.0005392, 0.05869, 0.2293, 0.1517,  // variance of a bend in the work
1.668e-07, 6.414e-06, 7.722e-06, 9.533e-05, 8.845e-05, 0.001864, 0.00355, 0.02399,  // variance of a wander in the work
6.128e-08, 8.158e-05, 0.002616, 0.0003657, 0.002446, 0.03147, 0.03847, 0.1558,  // variance of a bend in the level
14.8, 11.98, 7.814, 7.386, 3.801, 2.406, 2.842, 4.16,  // variance of a coefficient's logarithm
0.2607, 1.169, 1.145, 1.194, 1.163, 1.25, 1.354, 1.235,  // variance of a free number
9.823e-06, 0.0002183, 0.02823, 0.06962, 0.1229, 0.5538, 0.6695, 27.52,  // variance of the overlap of terms
0.9252, 1.128, 1.035, 1.053, 1.186, 1.051, 1.006, 0.8954,  // variance of a jump
0.0001, 6.454e-05, 3.455e-05, 0.194, 0.0003154, 0.001215, 0.0009944, 0.03463,  // beyond the data, variance of a walk
1.081e-07, 6.381e-07, 3.527e-05, 0.0001561, 0.0002064, 0.0003247, 0.008548, 0.007665,  // beyond the data, variance of a slope
2.303e-08, 1.149e-05, 1.611e-05, 1.373e-05, 0.001926, 0.001785, 0.004138, 0.001796,  // beyond the data, variance of a slope, where the law is steep
6.167e-08, 0.0001826, 0.0002421, 0.000307, 0.01381, 0.01396, 0.05124, 0.04037,  // beyond the data, variance of a slope, where it is flat
2.923e-07, 0.0007269, 0.0007541, 0.008846, 0.08124, 0.02155, 0.01486, 1.052,  // beyond the data, variance of a slope, where it bends up
2.096e-08, 9.838e-06, 6.145e-06, 2.54e-05, 0.001651, 0.004264, 0.01137, 0.00519,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.551e-05, 4.57e-06, 8.694e-05, 0.0003788, 0.0002387, 0.008118, 0.005283,  // beyond the data, variance of a walk below the data
0.0001, 1.04e-06, 8.24e-06, 6.104e-05, 2.453e-05, 0.0005026, 8.015e-05, 0.001508,  // beyond the cores, variance of a walk
4.757e-08, 0.0001375, 2.302e-05, 4.274e-05, 0.006043, 0.00444, 0.00216, 0.05852,  // beyond the cores, variance of a slope
5.178e-08, 0.002971, 0.006184, 0.04392, 0.001149, 0.06863, 0.8817, 0.1052,  // beyond the cores, variance of a slope, where the law is steep
4.473e-08, 1.264e-06, 2.419e-05, 0.0001477, 5.64e-05, 4.696e-05, 0.003667, 0.0004354,  // beyond the cores, variance of a slope, where it is flat
2.781e-07, 0.0076, 0.000232, 0.8124, 0.1302, 0.246, 0.001825, 0.2139,  // beyond the cores, variance of a slope, where it bends up
8.424e-08, 1.165e-05, 0.0008223, 1.384e-05, 0.0004744, 0.004784, 0.01738, 0.03021,  // beyond the cores, variance of a slope, after an event
5.107e-07, 2.855e-06, 2.987e-05, 4.367e-05, 0.000612, 0.000264, 0.0002524, 0.01951,  // beyond the cores, variance of a walk below the data
3.63, 1.518, 1.262, 0.9631, 2.062, 1.141, 2.311, 3.28,  // degrees of freedom
0.4033, 0.503, 0.2699, 0.557, 0.2498, 0.4375, 0.4125, 0.9303,  // inflation
0.9855, 1.259, 1.169, 1.549, 1.243, 1.131, 1.257, 1.499,  // skew
0, -0.0301, -0.02861, -5.91e-05, 0.007771, -0.01796, 0.0543, -0.03739,  // drift at once
0, 0.1569, 0.1507, 0.1564, 0.1875, 0.1483, 0.154, 0.1544,  // drift at a slope of -1
0, 0.08147, 0.04303, 0.1328, 0.1891, 0.09204, 0.1012, 0.08121,  // drift at a slope of 0
0, 0.08157, 0.08531, 0.08823, 0.1979, 0.1418, 0.1204, 0.09944,  // drift at a slope of 1/2
0, 0.01926, -0.009476, 0.02882, 0.01624, 0.03071, 0.05314, -0.008864,  // drift at a slope of 1
0, 0.0305, 0.0451, 0.05256, 0.07434, 0.06259, 0.07424, 0.03104,  // drift at a slope of 2
0, 0.201, 0.151, 0.1841, 0.2262, 0.1539, 0.1912, 0.1589,  // drift at a slope of 3
0, 0.0148, 0.01404, 0.0149, 0.01619, 0.01415, 0.01457, 0.01492,  // drift at a slope of 5
0, -0.292, -0.1441, -0.128, -0.2218, -0.1242, -0.1565, -0.1109,  // drift per rise of the slope
0, -0.2563, -0.07176, -0.1215, -0.3153, -0.0879, -0.1698, -0.1249,  // drift per steep rise of the slope
0, -0.1442, -0.1662, -0.1526, -0.08303, -0.1631, -0.1527, -0.1585,  // drift per fall of the slope
0, 0.01152, -0.009689, 0.01888, 0.03777, -0.01854, -0.04097, -0.01829,  // drift along cores at once
0, 0.02352, 0.1129, 0.1376, 0.2812, 0.08151, 0.08748, 0.09266,  // drift along cores at a slope of -1
0, 0.03083, -0.003467, -0.03213, 0.01628, 0.02424, -0.003809, -0.028,  // drift along cores at a slope of 0
0, -0.07193, -0.05834, -0.07119, -0.1107, -0.07546, -0.05248, -0.05878,  // drift along cores at a slope of 1/2
0, -0.02239, -0.01939, -0.06615, -0.1136, -0.09297, -0.1127, -0.06142,  // drift along cores at a slope of 1
0, -0.06283, -0.07735, -0.07442, -0.06918, -0.07871, -0.07682, -0.07522,  // drift along cores at a slope of 2
0, -0.05052, -0.05856, -0.05426, -0.05872, -0.0586, -0.05071, -0.05412,  // drift along cores at a slope of 3
0, 0.004768, 0.004608, 0.004914, 0.005158, 0.00524, 0.005214, 0.005539,  // drift along cores at a slope of 5
0, -0.1422, -0.08444, -0.2297, -0.2642, -0.2239, -0.2855, -0.2419,  // drift along cores per rise of the slope
0, -0.6216, -0.7566, -0.6919, -0.6908, -0.6764, -0.6617, -0.6467,  // drift along cores per steep rise of the slope
0, 0.1098, 0.1337, 0.108, 0.07667, 0.07181, 0.1713, 0.13,  // drift along cores per fall of the slope
0, 0.06389, 0.05956, 0.06454, 0.07433, 0.06727, 0.06754, 0.06629,  // drift after a step
0.2724, -0.7527, -0.8314, -0.4762, 0.3365, -0.1547, 0.1528, 0.256,  // log odds of the kind, given any law
0.4195, -0.5651, -0.1036, -0.4871, -0.3985, 0.3084, -0.02874, 0.8622,  // log odds of the kind, given a second term
-0.3662, 0.4263, 0.507, 0.01899, 0.5735, 0.7695, 0.4717, 0.08624,  // log odds of the kind, given a third term
-0.8956, 0.2675, 0.5802, 0.424, 0.4519, 0.3955, 0.4757, 0.7272,  // log odds of the kind, given an event
-0.255, 0.2041, 0.1068, -0.3196, 0.8165, 0.2301, -0.3447, 0.6422,  // log odds of the kind, given runs that were not repeated
0.419, -0.6179, -0.3516, -0.5908, -0.5141, 0.2319, -0.1253, 0.4417,  // log odds of the kind, given an uncommon factor
0.1152, -0.09981, -0.08814, 0.4999, -0.04109, 0.3582, 0.2222, 1.177,  // log odds of the kind, given a slope that is still to rise by 1
-0.01613, -0.2061, 0.01551, 0.5572, 0.2739, 0.02993, 0.09606, -0.02871,  // log odds of the kind, given the same along cores
-0.1502, 0.1213, 0.09246, 0.4317, 0.2558, 0.4044, 0.1932, 0.1306,  // log odds of the kind, given the same, where a law is confirmed
0.554, -0.8851, -0.8032, -0.06258, -0.662, -0.4105, 0.2856, -0.1658,  // log odds of the kind, given a law that is confirmed
-1.918, -0.5347, -0.4088, -0.5374, -0.2935, -0.5738, -0.1796, -1.117,  // log odds of the kind, given a late term
-0.3768,  // log odds of x
-1.065,  // log odds of 1/x
-1.267,  // log odds of x^2
-1.713,  // log odds of x^3
-1.192,  // log odds of x log x
-0.9381,  // log odds of log x
-1.27,  // log odds of x^(1/2)
-2.096,  // log odds of x^(3/2)
-2.555,  // log odds of x^(-1/2)
-2.952,  // log odds of x^4
-3.049,  // log odds of x^(-2/3)
-2.596,  // log odds of x^(2/3)
-1.903,  // log odds of x^(1/3)
-2.952,  // log odds of x^(4/3)
-2.269,  // log odds of x^(5/2)
-1.62,  // log odds of x^2 log x
-2.053,  // log odds of log^2 x
-3.797,  // log odds of log x / x
-0.289,  // log odds of 1/x^2
-3.324,  // log odds of another fraction
-3.427,  // log odds of another power with a logarithm
-4.338,  // log odds of another falling power
-4.951,  // log odds of a high power
-3.864,  // log odds of a free power
-1.442,  // log odds of an exponential with a whole base
-6.495,  // log odds of another exponential
-3.934,  // log odds of a plateau
-0.8644,  // log odds, along cores, of x
-0.4421,  // log odds, along cores, of 1/x
-2.135,  // log odds, along cores, of x^2
-2.785,  // log odds, along cores, of x^3
-1.899,  // log odds, along cores, of x log x
-0.8468,  // log odds, along cores, of log x
-2.4,  // log odds, along cores, of x^(1/2)
-2.551,  // log odds, along cores, of x^(3/2)
-2.197,  // log odds, along cores, of x^(-1/2)
-3.139,  // log odds, along cores, of x^4
-2.138,  // log odds, along cores, of x^(-2/3)
-2.124,  // log odds, along cores, of x^(2/3)
-3.12,  // log odds, along cores, of x^(1/3)
-3.395,  // log odds, along cores, of x^(4/3)
-3.417,  // log odds, along cores, of x^(5/2)
-3.746,  // log odds, along cores, of x^2 log x
-2.234,  // log odds, along cores, of log^2 x
-1.523,  // log odds, along cores, of log x / x
-2.857,  // log odds, along cores, of 1/x^2
-3.729,  // log odds, along cores, of another fraction
-3.953,  // log odds, along cores, of another power with a logarithm
-6.318,  // log odds, along cores, of another falling power
-4.277,  // log odds, along cores, of a high power
-4.522,  // log odds, along cores, of a free power
-4.038,  // log odds, along cores, of an exponential with a whole base
-3.373,  // log odds, along cores, of another exponential
-4.611,  // log odds, along cores, of a plateau
-0.1297,  // log odds of a term
-0.6867,  // log odds of a term after the second
0.08182,  // log odds of a constant
-1.673,  // log odds of a negative constant
-2.608,  // log odds of a negative term
-1.534,  // log odds of a term that is faint everywhere
-0.1805,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.6058,  // log odds of a parameter without effect
-0.247,  // log odds of a factor in a further term
-0.3076,  // log odds of a further factor of one parameter
0.1553,  // log odds of a further factor in one term
-0.1198,  // log odds of a term with all parameters
-3.455,  // log odds of a change of regime
-0.5527,  // log odds of a term of an earlier regime
-0.6525,  // log odds of a short last regime
-2.138,  // log odds of a knee
-2.239,  // log odds of an outlier at the edge
-1.565,  // log odds of a large outlier
0.4516,  // log odds of a fast outlier
0.5969,  // log odds of a repeated outlier
-3.51,  // log odds of a step at the last value
-0.2072,  // log odds of a large step
-0.5328,  // log odds of a fast step
0.5954,  // temperature
-0.3292,  // temperature's power
0.1007,  // log temperature of a confirmed law
-0.8002,  // siblings' log affinity
0.7626,  // siblings' power for laws
0.8737,  // siblings' power for kinds
1.137,  // widening
},
}},
{0.100, 0.234, 0.180, 0.418, 0.068},  // the odds of each likeness of two machines
