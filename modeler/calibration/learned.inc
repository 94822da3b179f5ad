// Written by `scalescout calibrate`, from 201 data sets of 165 sources. docs/credits.md credits them.
// A row of numbers has one for each kind of deviation.
{{
// The prior for one parameter.
{
0.9409, 0.1629, 0.3028, 0.2131, 0.1392, 0.1666, 0.1236, 0.1643,  // variance of the noise that repetitions show
4.591e-07, 4.34e-06, 9.688e-07, 6.601e-05, 2.191e-05, 0.001843, 0.0004187, 0.0005341,  // variance of the noise of single runs
0.2664, 0.001664, 0.00202, 0.00261, 0.001217, 0.001683, 0.001714, 0.001852,  // variance of the noise that the residuals show
0.09572, 3.301, 1.782, 1.46, 2.193, 1.685, 2.694, 1.824,  // variance of rounding to the timer's ticks
0.07244, 0.01189, 0.2203, 0.01824, 0.01346, 0.03063, 0.01422, 0.004113,  // variance of a spike
5.058e-08, 1.65e-06, 2.539e-05, 5.783e-05, 8.381e-05, 8.768e-05, 0.0001949, 0.01627,  // variance of jitter from point to point
6.468e-06, 6.764e-07, 0.0003765, 5.664e-06, 2.578e-05, 6.726e-05, 0.0001614, 0.0001115,  // variance of jitter at small values
0.0005202, 0.002183, 0.002619, 0.008882, 0.002839, 0.0005836, 0.001389, 0.00233,  // variance of rough jitter
4.43, 1.443, 1.571, 1.682, 1.91, 2.09, 2.575, 1.558,  // variance of the misfit of an earlier regime
5.539e-08, 1.718e-08, 1.808e-05, 1.96e-05, 0.0003282, 5.487e-05, 0.0004289, 0.0004154,  // variance of a wander that returns
2.898e-09, 4.391e-07, 2.402e-05, 2.333e-05, 2.311e-05, 0.0003097, 0.0005748, 0.0007674,  // variance of a random walk
2.206e-07, 6.586e-06, 5.614e-06, 8.842e-07, 0.0001908, 0.0001626, 0.0008259, 0.0002937,  // variance of a bend
2.008e-08, 0.00763, 0.01498, 0.0003988, 0.233, 0.03145, 7.153, 1.155,  // variance of a wide bend
7.042e-08, 0.0008136, 0.002364, 0.0006476, 7.956e-05, 0.003366, 2.441, 0.05881,  // variance of a slope
4.539e-08, 1.213e-05, 2.489e-05, 0.0001546, 0.001475, 0.0002477, 0.003793, 0.004886,  // variance of a bend at small values
3.836e-09, 1.644e-05, 0.0001515, 0.0009072, 0.003479, 0.05115, 0.00167, 0.002126,  // variance of a walk at small values
0.0001543, 0.1195, 0.01155, 0.009583, 0.02172, 0.008481, 0.05086, 0.01012,  // variance of a rough wander
7.79e-05, 0.008607, 0.00255, 0.01524, 0.06428, 0.006364, 0.01614, 0.06407,  // variance of a rough bend
0.0002272, 0.00164, 0.001743, 0.0006152, 0.0004903, 0.0006692, 0.00541, 0.001218,  // variance of a rough walk
1.015e-05, 0.01803, 0.02142, 0.03178, 0.004479, 0.001724, 0.1103, 0.005817,  // variance of a rough walk of the slope
3.746e-08, 5.625e-06, 4.194e-05, 1.351e-05, 0.0001509, 4.091e-05, 0.00145, 0.0007452,  // variance of a local wander
2.356e-07, 8.919e-07, 1.433e-05, 7.746e-06, 1.593e-05, 0.0001682, 0.0001043, 0.001996,  // variance of a local walk
3.186e-07, 2.59e-05, 3.963e-06, 1.831e-05, 0.0004507, 0.0001522, 0.0005573, 0.05271,  // variance of a local bend
5.672e-08, 9.668e-08, 5.95e-07, 1.993e-06, 4.296e-06, 2.496e-05, 1.457e-05, 0.000233,  // variance of a local wide bend
1.123e-07, 1.147e-07, 1.95e-05, 1.887e-06, 1.608e-05, 0.0002422, 0.000369, 0.0006644,  // variance of a local slope
9.79e-09, 5.292e-07, 9.528e-07, 4.235e-06, 2.488e-06, 3.26e-05, 2.503e-05, 0.0001348,  // variance of a local bend at small values
1.382e-07, 1.212e-05, 3.535e-07, 2.14e-06, 0.0001266, 0.0002872, 0.0003104, 6.704e-05,  // variance of a local walk at small values
0.0001578, 0.08266, 0.03619, 0.08344, 0.1205, 0.004007, 0.02345, 0.01288,  // variance of a local rough wander
2.689e-05, 0.0004936, 0.0003751, 0.0009264, 0.0006768, 0.001673, 0.001204, 0.002262,  // variance of a local rough bend
0.0002176, 0.001214, 0.001984, 0.0007797, 0.0002615, 0.001261, 0.0007407, 0.0006683,  // variance of a local rough walk
6.596e-05, 3.697e-05, 0.0002536, 0.0001295, 1.452e-05, 0.0001406, 0.000152, 0.0001262,  // variance of a local rough walk of the slope
1.331e-07, 2.172e-07, 4.057e-06, 2.542e-06, 2.201e-06, 7.167e-05, 1.009e-05, 0.0003702,  // variance of a walk of one line
2.109e-08, 3.727e-08, 1.081e-06, 9.397e-07, 2.299e-06, 1.401e-05, 0.0001857, 1.381e-05,  // variance of a slope of one line
0.0001513, 0.001788, 0.0009257, 0.001332, 0.002107, 0.001786, 0.002337, 0.003381,  // variance of a rough wander of one line
3.697e-05, 9.001e-05, 0.0003542, 0.004011, 0.0001706, 0.0002076, 0.0004081, 0.0005353,  // variance of a rough bend of one line
1.652e-07, 3.565e-05, 4.163e-05, 0.0003507, 0.006346, 0.05145, 0.001023, 0.01474,  // variance of a bend in the work
5.942e-08, 1.041e-05, 1.111e-05, 1.046e-06, 0.0001404, 0.0001794, 0.00201, 0.0005314,  // variance of a wander in the work
1.726e-07, 4.976e-06, 3.814e-05, 0.000223, 0.002557, 0.0974, 0.02215, 0.02153,  // variance of a bend in the level
22.25, 16.98, 12.37, 19.05, 8.504, 4.789, 8.111, 7.005,  // variance of a coefficient's logarithm
1.468, 1.152, 1.145, 1.15, 1.127, 1.168, 1.146, 1.158,  // variance of a free number
7.07e-06, 0.01167, 0.1223, 0.2181, 0.2213, 0.7922, 1.819, 10.61,  // variance of the overlap of terms
0.8292, 1.169, 0.9801, 1.005, 1.037, 0.9717, 0.9808, 0.9887,  // variance of a jump
0.0001, 7.625e-07, 9.638e-06, 2.168e-05, 0.0003213, 2.016e-05, 6.144e-05, 0.0009831,  // beyond the data, variance of a walk
2.212e-08, 3.99e-05, 2.927e-05, 7.207e-05, 0.0003516, 0.003874, 0.002475, 0.00261,  // beyond the data, variance of a slope
5.665e-08, 0.0001274, 0.0001269, 0.003617, 0.001429, 0.002369, 0.1398, 0.01625,  // beyond the data, variance of a slope, where the law is steep
2.304e-07, 0.0006239, 0.0001793, 0.1477, 0.05437, 0.08076, 1.19, 0.163,  // beyond the data, variance of a slope, where it is flat
1.973e-08, 1.726e-05, 8.054e-05, 6.455e-05, 2.588e-05, 0.0003202, 4.527e-05, 0.009549,  // beyond the data, variance of a slope, where it bends up
1.959e-08, 6.627e-06, 1.408e-05, 0.0006579, 0.0002785, 0.002825, 0.004239, 0.08413,  // beyond the data, variance of a slope, after an event
3.436e-07, 2.068e-05, 2.806e-05, 0.0005565, 0.0003608, 0.0005087, 0.0004332, 0.01706,  // beyond the data, variance of a walk below the data
0.0001, 7.682e-05, 0.0001583, 0.06799, 0.0002024, 0.0009275, 0.001551, 0.004229,  // beyond the cores, variance of a walk
4.495e-08, 7.076e-06, 3.728e-06, 3.438e-06, 0.003141, 0.0004296, 0.0008545, 0.004969,  // beyond the cores, variance of a slope
4.715e-08, 0.05984, 0.2071, 0.1412, 0.0522, 0.6528, 0.09733, 0.6413,  // beyond the cores, variance of a slope, where the law is steep
1.895e-07, 6.78e-06, 0.0001851, 0.0001653, 0.0001447, 0.0002203, 0.05305, 0.006775,  // beyond the cores, variance of a slope, where it is flat
7.851e-08, 1.307e-05, 2.177e-05, 0.000276, 0.001626, 0.0007711, 0.004257, 0.03598,  // beyond the cores, variance of a slope, where it bends up
4.29e-07, 1.043e-06, 2.871e-05, 0.002108, 0.002591, 0.00457, 0.09308, 0.4679,  // beyond the cores, variance of a slope, after an event
5.099e-07, 2.957e-06, 0.0002419, 4.71e-05, 5.262e-05, 0.0002674, 0.0008686, 0.01939,  // beyond the cores, variance of a walk below the data
4.208, 2.241, 5.683, 1.633, 3.248, 2.812, 6.074, 2.02,  // degrees of freedom
0.6242, 0.4363, 0.5332, 0.5, 0.2149, 0.3364, 0.5407, 0.4571,  // inflation
0.8888, 1.427, 1.601, 2.225, 1.632, 1.582, 2.111, 1.266,  // skew
0, -0.04535, -0.01435, -0.0954, -0.05436, -0.07183, -0.0469, -0.09362,  // drift at once
0, 0.1466, 0.1457, 0.1511, 0.1554, 0.1457, 0.1456, 0.1446,  // drift at a slope of -1
0, 0.02931, 0.0492, 0.06578, 0.09867, 0.0471, 0.03034, 0.04807,  // drift at a slope of 0
0, 0.1926, 0.1403, 0.1088, 0.2265, 0.167, 0.1437, 0.148,  // drift at a slope of 1/2
0, 0.05824, 0.02187, 0.02238, 0.02766, 0.0359, 0.005099, -0.00602,  // drift at a slope of 1
0, 0.02305, 0.07533, 0.0405, 0.03121, 0.03751, 0.01994, 0.0004153,  // drift at a slope of 2
0, 0.1746, 0.1737, 0.1927, 0.1928, 0.166, 0.1559, 0.161,  // drift at a slope of 3
0, 0.02204, 0.02274, 0.02341, 0.023, 0.02396, 0.02413, 0.02311,  // drift at a slope of 5
0, -0.4694, -0.3678, -0.1321, -0.3747, -0.1548, -0.3606, -0.3375,  // drift per rise of the slope
0, -0.4889, -0.3228, -0.1376, -0.3672, -0.09711, -0.3485, -0.2961,  // drift per steep rise of the slope
0, -0.1642, -0.1931, -0.1724, -0.1654, -0.2563, -0.1733, -0.1844,  // drift per fall of the slope
0, -0.5079, -0.345, -0.1386, -0.2818, -0.08413, -0.3405, -0.2866,  // drift per rise past the next whole slope
0, -0.0008062, 0.01004, 0.01928, 0.04364, -0.02396, -0.05663, -0.02925,  // drift along cores at once
0, 0.03913, 0.1754, 0.1451, 0.2585, 0.07426, 0.01668, 0.1057,  // drift along cores at a slope of -1
0, 0.005903, -0.03128, 0.00339, 0.006055, 0.03013, -0.09726, -0.01363,  // drift along cores at a slope of 0
0, -0.106, -0.1315, -0.1209, -0.1361, -0.1145, -0.1233, -0.1595,  // drift along cores at a slope of 1/2
0, 0.003274, -0.01473, -0.042, -0.034, -0.08105, -0.06246, -0.07751,  // drift along cores at a slope of 1
0, -0.1802, -0.1786, -0.1798, -0.1857, -0.1795, -0.1809, -0.1879,  // drift along cores at a slope of 2
0, -0.02854, -0.02861, -0.02987, -0.03125, -0.0279, -0.02562, -0.02692,  // drift along cores at a slope of 3
0, 0.03261, 0.03272, 0.03245, 0.03287, 0.03293, 0.03655, 0.03424,  // drift along cores at a slope of 5
0, -0.2939, -0.09459, -0.3395, -0.244, -0.3911, -0.3479, -0.3175,  // drift along cores per rise of the slope
0, -0.5003, -0.5352, -0.4989, -0.4999, -0.5107, -0.439, -0.457,  // drift along cores per steep rise of the slope
0, 0.1706, 0.1229, 0.1638, 0.1834, 0.2565, 0.1784, 0.1415,  // drift along cores per fall of the slope
0, -0.2499, -0.2503, -0.1399, -0.1272, -0.1597, -0.1103, -0.09722,  // drift along cores per rise past the next whole slope
0, 0.06733, 0.06941, 0.0706, 0.06715, 0.07182, 0.06835, 0.06675,  // drift after a step
-0.4992, 0.04152, 0.02447, -0.1963, 0.243, 0.6962, 1.29, 0.6914,  // log odds of the kind, given any law
0.4847, -0.7283, -0.475, -0.4939, -0.1538, 0.01255, 0.7286, 0.8653,  // log odds of the kind, given a second term
-0.1674, 0.3762, 0.2465, -0.01902, 0.7964, 0.7148, 0.2181, 0.7282,  // log odds of the kind, given a third term
-0.3984, 0.1035, 0.3077, 0.2285, 0.1992, 0.2844, 0.2477, 0.2044,  // log odds of the kind, given an event
-0.1539, 0.5612, -0.5155, 0.0449, 0.2315, 0.2644, 0.3413, 0.2751,  // log odds of the kind, given runs that were not repeated
0.5247, -1.137, -0.9536, -0.6817, -0.3904, -0.6295, 0.4, 0.3388,  // log odds of the kind, given an uncommon factor
-0.1727, -0.02227, 0.01631, 0.1097, -0.06614, 0.04379, 1.005, 0.04294,  // log odds of the kind, given a slope that is still to rise by 1
-0.4072, -0.5355, -0.2384, 0.219, 0.08402, -0.4076, -0.8441, -0.166,  // log odds of the kind, given the same along cores
-0.2653, 0.2144, 0.03799, 0.7247, -0.02881, 0.01537, 0.07597, 0.2564,  // log odds of the kind, given the same, where a law is confirmed
0.8517, -1.236, -0.2152, -0.9697, -1.063, -0.02299, -0.3001, -0.2517,  // log odds of the kind, given a law that is confirmed
4.532, 0.6116, 0.6165, 0.6117, 0.6142, 0.6195, 0.6145, 0.6661,  // log odds of the kind, given a last regime that has settled
-1.687, -0.9572, -0.8259, -0.4957, -0.439, -0.613, -0.9056, -1.11,  // log odds of the kind, given a late term
0.1546,  // log odds of x
-1.311,  // log odds of 1/x
-1.334,  // log odds of x^2
-0.9883,  // log odds of x^3
-1.167,  // log odds of x log x
-0.3709,  // log odds of log x
-0.9602,  // log odds of x^(1/2)
-2.401,  // log odds of x^(3/2)
-2.471,  // log odds of x^(-1/2)
-2.748,  // log odds of x^4
-2.533,  // log odds of x^(-2/3)
-2.063,  // log odds of x^(2/3)
-1.764,  // log odds of x^(1/3)
-2.841,  // log odds of x^(4/3)
-2.304,  // log odds of x^(5/2)
-1.59,  // log odds of x^2 log x
-1.696,  // log odds of log^2 x
-3.667,  // log odds of log x / x
0.9323,  // log odds of 1/x^2
-3.678,  // log odds of another fraction
-3.705,  // log odds of another power with a logarithm
-4.645,  // log odds of another falling power
-4.843,  // log odds of a high power
-4.238,  // log odds of a free power
-1.475,  // log odds of an exponential with a whole base
-7.004,  // log odds of another exponential
-2.928,  // log odds of a plateau
-0.9281,  // log odds, along cores, of x
-0.3743,  // log odds, along cores, of 1/x
-1.959,  // log odds, along cores, of x^2
-2.608,  // log odds, along cores, of x^3
-1.932,  // log odds, along cores, of x log x
-1.005,  // log odds, along cores, of log x
-1.597,  // log odds, along cores, of x^(1/2)
-2.294,  // log odds, along cores, of x^(3/2)
-2.294,  // log odds, along cores, of x^(-1/2)
-1.658,  // log odds, along cores, of x^4
-2.222,  // log odds, along cores, of x^(-2/3)
-2.822,  // log odds, along cores, of x^(2/3)
-3.06,  // log odds, along cores, of x^(1/3)
-3.055,  // log odds, along cores, of x^(4/3)
-3.021,  // log odds, along cores, of x^(5/2)
-2.981,  // log odds, along cores, of x^2 log x
-1.815,  // log odds, along cores, of log^2 x
-1.35,  // log odds, along cores, of log x / x
-2.774,  // log odds, along cores, of 1/x^2
-3.895,  // log odds, along cores, of another fraction
-4.235,  // log odds, along cores, of another power with a logarithm
-6.137,  // log odds, along cores, of another falling power
-4.458,  // log odds, along cores, of a high power
-4.277,  // log odds, along cores, of a free power
-3.961,  // log odds, along cores, of an exponential with a whole base
-6.503,  // log odds, along cores, of another exponential
-4.37,  // log odds, along cores, of a plateau
-0.1406,  // log odds of a term
-0.4444,  // log odds of a term after the second
0.3312,  // log odds of a constant
-1.639,  // log odds of a negative constant
-2.511,  // log odds of a negative term
-1.399,  // log odds of a term that is faint everywhere
-0.7512,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.3872,  // log odds of a parameter without effect
-0.2867,  // log odds of a factor in a further term
-0.1297,  // log odds of a further factor of one parameter
0.09364,  // log odds of a further factor in one term
-0.02811,  // log odds of a term with all parameters
-2.587,  // log odds of a change of regime
0.6808,  // log odds of a term of an earlier regime
-1.476,  // log odds of a short last regime
-2.176,  // log odds of a knee
-2.291,  // log odds of an outlier at the edge
-1.705,  // log odds of a large outlier
0.4316,  // log odds of a fast outlier
0.7709,  // log odds of a repeated outlier
-3.97,  // log odds of a step at the last value
-0.3465,  // log odds of a large step
-0.3923,  // log odds of a fast step
0.5736,  // temperature
-0.3155,  // temperature's power
0.01398,  // log temperature of a confirmed law
-0.6789,  // siblings' log affinity
0.809,  // siblings' power for laws
0.1947,  // siblings' power for kinds
1.02,  // widening
},
// The prior for one parameter that counts cores.
{
1.154, 0.05375, 0.101, 0.07103, 0.04731, 0.05459, 0.0404, 0.0556,  // variance of the noise that repetitions show
4.604e-07, 5.902e-06, 1.341e-06, 9.157e-05, 2.992e-05, 0.002361, 0.0006122, 0.0007389,  // variance of the noise of single runs
0.17, 0.001782, 0.002151, 0.002764, 0.001291, 0.001793, 0.001822, 0.00198,  // variance of the noise that the residuals show
0.1037, 7.65, 3.817, 3.16, 4.855, 3.625, 5.704, 3.881,  // variance of rounding to the timer's ticks
0.1411, 0.007466, 0.1458, 0.01244, 0.009201, 0.02152, 0.009214, 0.002749,  // variance of a spike
5.187e-08, 1.603e-06, 2.525e-05, 5.818e-05, 8.424e-05, 8.613e-05, 0.0002062, 0.01574,  // variance of jitter from point to point
6.924e-06, 8.791e-07, 0.0005158, 7.393e-06, 3.39e-05, 8.714e-05, 0.0002125, 0.000143,  // variance of jitter at small values
0.0005417, 0.002063, 0.002481, 0.008382, 0.002683, 0.0005531, 0.00131, 0.002214,  // variance of rough jitter
4.396, 1.276, 1.401, 1.495, 1.685, 1.857, 2.243, 1.391,  // variance of the misfit of an earlier regime
5.646e-08, 1.441e-08, 1.524e-05, 1.648e-05, 0.0002589, 4.594e-05, 0.0003658, 0.0003478,  // variance of a wander that returns
2.899e-09, 4.357e-07, 2.391e-05, 2.322e-05, 2.293e-05, 0.0003052, 0.0005731, 0.0007608,  // variance of a random walk
2.215e-07, 6.067e-06, 5.195e-06, 8.179e-07, 0.000176, 0.0001501, 0.0007623, 0.0002716,  // variance of a bend
2.007e-08, 0.0002864, 0.0005895, 1.781e-05, 0.009307, 0.001431, 0.1781, 0.05037,  // variance of a wide bend
6.967e-08, 0.0001746, 0.0005006, 0.0001616, 1.889e-05, 0.0008125, 0.6121, 0.01311,  // variance of a slope
4.498e-08, 1.413e-05, 2.91e-05, 0.0001814, 0.001737, 0.0002897, 0.004447, 0.005832,  // variance of a bend at small values
3.837e-09, 1.503e-05, 0.0001421, 0.0008265, 0.002836, 0.05209, 0.001532, 0.001935,  // variance of a walk at small values
0.0001511, 0.05567, 0.00598, 0.005073, 0.01146, 0.004411, 0.02524, 0.005355,  // variance of a rough wander
6.42e-05, 0.003095, 0.0009434, 0.005656, 0.02186, 0.002254, 0.00578, 0.02104,  // variance of a rough bend
0.0002137, 0.001436, 0.001527, 0.0005394, 0.0004299, 0.0005862, 0.004676, 0.001068,  // variance of a rough walk
9.351e-06, 0.03455, 0.04222, 0.05679, 0.008053, 0.003023, 0.2112, 0.01056,  // variance of a rough walk of the slope
3.746e-08, 5.625e-06, 4.194e-05, 1.351e-05, 0.0001509, 4.091e-05, 0.00145, 0.0007452,  // variance of a local wander
2.356e-07, 8.919e-07, 1.433e-05, 7.746e-06, 1.593e-05, 0.0001682, 0.0001043, 0.001996,  // variance of a local walk
3.186e-07, 2.59e-05, 3.963e-06, 1.831e-05, 0.0004507, 0.0001522, 0.0005573, 0.05271,  // variance of a local bend
5.672e-08, 9.668e-08, 5.95e-07, 1.993e-06, 4.296e-06, 2.496e-05, 1.457e-05, 0.000233,  // variance of a local wide bend
1.123e-07, 1.147e-07, 1.95e-05, 1.887e-06, 1.608e-05, 0.0002422, 0.000369, 0.0006644,  // variance of a local slope
9.79e-09, 5.292e-07, 9.528e-07, 4.235e-06, 2.488e-06, 3.26e-05, 2.503e-05, 0.0001348,  // variance of a local bend at small values
1.382e-07, 1.212e-05, 3.535e-07, 2.14e-06, 0.0001266, 0.0002872, 0.0003104, 6.704e-05,  // variance of a local walk at small values
0.0001578, 0.08266, 0.03619, 0.08344, 0.1205, 0.004007, 0.02345, 0.01288,  // variance of a local rough wander
2.689e-05, 0.0004936, 0.0003751, 0.0009264, 0.0006768, 0.001673, 0.001204, 0.002262,  // variance of a local rough bend
0.0002176, 0.001214, 0.001984, 0.0007797, 0.0002615, 0.001261, 0.0007407, 0.0006683,  // variance of a local rough walk
6.596e-05, 3.697e-05, 0.0002536, 0.0001295, 1.452e-05, 0.0001406, 0.000152, 0.0001262,  // variance of a local rough walk of the slope
1.331e-07, 2.172e-07, 4.057e-06, 2.542e-06, 2.201e-06, 7.167e-05, 1.009e-05, 0.0003702,  // variance of a walk of one line
2.109e-08, 3.727e-08, 1.081e-06, 9.397e-07, 2.299e-06, 1.401e-05, 0.0001857, 1.381e-05,  // variance of a slope of one line
0.0001513, 0.001788, 0.0009257, 0.001332, 0.002107, 0.001786, 0.002337, 0.003381,  // variance of a rough wander of one line
3.697e-05, 9.001e-05, 0.0003542, 0.004011, 0.0001706, 0.0002076, 0.0004081, 0.0005353,  // variance of a rough bend of one line
1.652e-07, 3.565e-05, 4.163e-05, 0.0003507, 0.006346, 0.05145, 0.001023, 0.01474,  // variance of a bend in the work
5.942e-08, 1.041e-05, 1.111e-05, 1.046e-06, 0.0001404, 0.0001794, 0.00201, 0.0005314,  // variance of a wander in the work
1.726e-07, 4.976e-06, 3.814e-05, 0.000223, 0.002557, 0.0974, 0.02215, 0.02153,  // variance of a bend in the level
24.2, 22.42, 14.43, 22.59, 9.598, 6.052, 9.444, 8.535,  // variance of a coefficient's logarithm
1.656, 1.174, 1.167, 1.17, 1.149, 1.189, 1.167, 1.178,  // variance of a free number
7.026e-06, 0.02251, 0.2434, 0.4217, 0.4325, 1.663, 3.492, 21.05,  // variance of the overlap of terms
0.7632, 1.201, 1.007, 1.032, 1.066, 0.9976, 1.006, 1.014,  // variance of a jump
0.0001, 8.053e-07, 1.018e-05, 2.298e-05, 0.0003417, 2.13e-05, 6.488e-05, 0.001036,  // beyond the data, variance of a walk
2.224e-08, 2.73e-05, 2.019e-05, 5.149e-05, 0.0002434, 0.002525, 0.001706, 0.001808,  // beyond the data, variance of a slope
5.772e-08, 0.0001628, 0.0001601, 0.004781, 0.001863, 0.003246, 0.1696, 0.0204,  // beyond the data, variance of a slope, where the law is steep
2.35e-07, 0.0003039, 9.07e-05, 0.07842, 0.02746, 0.03976, 0.553, 0.08601,  // beyond the data, variance of a slope, where it is flat
1.98e-08, 1.732e-05, 8.078e-05, 6.474e-05, 2.596e-05, 0.0003224, 4.542e-05, 0.009577,  // beyond the data, variance of a slope, where it bends up
1.959e-08, 6.677e-06, 1.419e-05, 0.0006619, 0.0002805, 0.002845, 0.004271, 0.08478,  // beyond the data, variance of a slope, after an event
3.431e-07, 2.218e-05, 3.009e-05, 0.0005986, 0.0003869, 0.0005457, 0.0004646, 0.01844,  // beyond the data, variance of a walk below the data
0.0001, 5.231e-05, 0.0001019, 0.04429, 0.0001346, 0.0005981, 0.001039, 0.002818,  // beyond the cores, variance of a walk
4.439e-08, 9.203e-06, 4.763e-06, 4.397e-06, 0.004206, 0.0005247, 0.001101, 0.006291,  // beyond the cores, variance of a slope
4.679e-08, 0.06662, 0.2345, 0.1583, 0.06, 0.7443, 0.1067, 0.735,  // beyond the cores, variance of a slope, where the law is steep
1.844e-07, 9.722e-06, 0.00025, 0.0002327, 0.0002044, 0.0003085, 0.08832, 0.009208,  // beyond the cores, variance of a slope, where it is flat
7.815e-08, 1.324e-05, 2.205e-05, 0.0002796, 0.001643, 0.0007812, 0.00431, 0.03654,  // beyond the cores, variance of a slope, where it bends up
4.256e-07, 1.039e-06, 2.858e-05, 0.002099, 0.002579, 0.004553, 0.09234, 0.47,  // beyond the cores, variance of a slope, after an event
5.1e-07, 2.625e-06, 0.0002148, 4.181e-05, 4.669e-05, 0.0002373, 0.0007698, 0.01685,  // beyond the cores, variance of a walk below the data
3.971, 2.202, 5.896, 1.645, 3.36, 2.812, 6.189, 1.977,  // degrees of freedom
0.4924, 0.4985, 0.5971, 0.5678, 0.2409, 0.3806, 0.5971, 0.5171,  // inflation
0.9718, 1.301, 1.454, 2.027, 1.48, 1.411, 1.902, 1.147,  // skew
0, -0.0303, 0.009694, -0.06929, -0.03199, -0.04791, -0.02589, -0.06853,  // drift at once
0, 0.1464, 0.1456, 0.151, 0.1553, 0.1455, 0.1454, 0.1445,  // drift at a slope of -1
0, 0.05892, 0.08198, 0.09959, 0.1313, 0.08083, 0.06278, 0.08075,  // drift at a slope of 0
0, 0.1863, 0.1344, 0.1031, 0.2195, 0.1599, 0.1373, 0.1411,  // drift at a slope of 1/2
0, 0.02533, -0.0006177, -0.0004733, 0.003319, 0.01037, -0.01916, -0.02956,  // drift at a slope of 1
0, 0.03473, 0.08521, 0.05113, 0.04191, 0.04661, 0.03082, 0.01305,  // drift at a slope of 2
0, 0.1893, 0.1845, 0.2041, 0.206, 0.177, 0.168, 0.1739,  // drift at a slope of 3
0, 0.02198, 0.02267, 0.02333, 0.02299, 0.02395, 0.024, 0.02303,  // drift at a slope of 5
0, -0.4006, -0.2851, -0.06382, -0.2996, -0.09242, -0.2868, -0.2619,  // drift per rise of the slope
0, -0.3874, -0.2273, -0.05164, -0.2762, -0.01491, -0.2564, -0.2028,  // drift per steep rise of the slope
0, -0.1152, -0.1477, -0.1273, -0.1215, -0.2116, -0.1298, -0.1405,  // drift per fall of the slope
0, -0.4126, -0.25, -0.05591, -0.1932, -0.004062, -0.2528, -0.1987,  // drift per rise past the next whole slope
0, 0.008164, 0.01069, 0.02409, 0.05257, -0.02283, -0.05301, -0.02333,  // drift along cores at once
0, 0.03571, 0.1784, 0.1424, 0.2629, 0.06267, 0.006849, 0.0986,  // drift along cores at a slope of -1
0, 0.01143, -0.03616, 0.002336, 0.004747, 0.03106, -0.1012, -0.01167,  // drift along cores at a slope of 0
0, -0.122, -0.1481, -0.1367, -0.1531, -0.1297, -0.1363, -0.1746,  // drift along cores at a slope of 1/2
0, 0.02083, 0.004193, -0.02415, -0.01533, -0.06219, -0.04338, -0.05845,  // drift along cores at a slope of 1
0, -0.1808, -0.179, -0.1803, -0.1861, -0.1801, -0.1815, -0.1881,  // drift along cores at a slope of 2
0, -0.02695, -0.02701, -0.02828, -0.02969, -0.02627, -0.02352, -0.02498,  // drift along cores at a slope of 3
0, 0.03519, 0.03531, 0.03503, 0.03547, 0.03554, 0.03955, 0.03706,  // drift along cores at a slope of 5
0, -0.4414, -0.2156, -0.4768, -0.3618, -0.5226, -0.4715, -0.4401,  // drift along cores per rise of the slope
0, -0.5652, -0.5971, -0.5656, -0.5573, -0.571, -0.4997, -0.5128,  // drift along cores per steep rise of the slope
0, 0.2133, 0.1649, 0.208, 0.2268, 0.3047, 0.2303, 0.1922,  // drift along cores per fall of the slope
0, -0.3047, -0.2975, -0.1902, -0.1679, -0.2018, -0.153, -0.1336,  // drift along cores per rise past the next whole slope
0, 0.06633, 0.06856, 0.06975, 0.06628, 0.07112, 0.06754, 0.06602,  // drift after a step
-0.5194, -0.04318, 0.1137, -0.1848, 0.3134, 0.7575, 1.294, 0.6956,  // log odds of the kind, given any law
0.5516, -0.7798, -0.5284, -0.4868, -0.1255, -0.07369, 0.6855, 0.8767,  // log odds of the kind, given a second term
-0.3314, 0.314, 0.1892, -0.04676, 0.7483, 0.6349, 0.1797, 0.6866,  // log odds of the kind, given a third term
-0.3486, 0.08061, 0.2881, 0.2118, 0.1792, 0.2664, 0.2308, 0.1829,  // log odds of the kind, given an event
-0.04679, 0.3729, -0.6351, -0.01484, 0.244, 0.1469, 0.2297, 0.2402,  // log odds of the kind, given runs that were not repeated
0.5, -0.8958, -0.7212, -0.4057, -0.147, -0.3751, 0.7158, 0.6409,  // log odds of the kind, given an uncommon factor
-0.305, -0.1173, -0.06884, 0.04189, -0.1357, -0.05375, 0.8358, -0.03167,  // log odds of the kind, given a slope that is still to rise by 1
-0.3725, -0.6274, -0.3195, 0.1361, 0.05861, -0.4952, -0.9571, -0.2421,  // log odds of the kind, given the same along cores
-0.4295, 0.09274, -0.1072, 0.6072, -0.1578, -0.1104, -0.05297, 0.1529,  // log odds of the kind, given the same, where a law is confirmed
0.8287, -1.253, -0.1333, -0.9773, -1.1, -0.005923, -0.2733, -0.268,  // log odds of the kind, given a law that is confirmed
4.608, 0.5976, 0.6018, 0.5971, 0.5996, 0.6047, 0.6011, 0.6507,  // log odds of the kind, given a last regime that has settled
-1.926, -0.544, -0.4175, -0.08656, -0.008312, -0.2078, -0.4713, -0.6983,  // log odds of the kind, given a late term
0.0287,  // log odds of x
-1.333,  // log odds of 1/x
-1.267,  // log odds of x^2
-1.493,  // log odds of x^3
-1.036,  // log odds of x log x
-0.5391,  // log odds of log x
-1.154,  // log odds of x^(1/2)
-2.158,  // log odds of x^(3/2)
-2.526,  // log odds of x^(-1/2)
-2.543,  // log odds of x^4
-2.537,  // log odds of x^(-2/3)
-1.95,  // log odds of x^(2/3)
-1.711,  // log odds of x^(1/3)
-2.719,  // log odds of x^(4/3)
-2.055,  // log odds of x^(5/2)
-1.669,  // log odds of x^2 log x
-1.712,  // log odds of log^2 x
-3.649,  // log odds of log x / x
0.5814,  // log odds of 1/x^2
-3.606,  // log odds of another fraction
-3.588,  // log odds of another power with a logarithm
-4.622,  // log odds of another falling power
-4.823,  // log odds of a high power
-4.224,  // log odds of a free power
-1.648,  // log odds of an exponential with a whole base
-7.013,  // log odds of another exponential
-3.1,  // log odds of a plateau
-1.104,  // log odds, along cores, of x
-0.3404,  // log odds, along cores, of 1/x
-2.082,  // log odds, along cores, of x^2
-2.639,  // log odds, along cores, of x^3
-1.903,  // log odds, along cores, of x log x
-1.125,  // log odds, along cores, of log x
-1.643,  // log odds, along cores, of x^(1/2)
-2.375,  // log odds, along cores, of x^(3/2)
-2.453,  // log odds, along cores, of x^(-1/2)
-1.53,  // log odds, along cores, of x^4
-2.095,  // log odds, along cores, of x^(-2/3)
-2.634,  // log odds, along cores, of x^(2/3)
-3.116,  // log odds, along cores, of x^(1/3)
-3.102,  // log odds, along cores, of x^(4/3)
-3.042,  // log odds, along cores, of x^(5/2)
-2.968,  // log odds, along cores, of x^2 log x
-2.02,  // log odds, along cores, of log^2 x
-1.073,  // log odds, along cores, of log x / x
-2.681,  // log odds, along cores, of 1/x^2
-3.796,  // log odds, along cores, of another fraction
-4.101,  // log odds, along cores, of another power with a logarithm
-6.3,  // log odds, along cores, of another falling power
-4.493,  // log odds, along cores, of a high power
-4.296,  // log odds, along cores, of a free power
-3.965,  // log odds, along cores, of an exponential with a whole base
-6.495,  // log odds, along cores, of another exponential
-4.427,  // log odds, along cores, of a plateau
-0.3289,  // log odds of a term
-0.8111,  // log odds of a term after the second
0.4387,  // log odds of a constant
-1.788,  // log odds of a negative constant
-2.527,  // log odds of a negative term
-2.05,  // log odds of a term that is faint everywhere
-0.1853,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
0.1422,  // log odds of a parameter without effect
-0.2867,  // log odds of a factor in a further term
-0.1653,  // log odds of a further factor of one parameter
0.09364,  // log odds of a further factor in one term
-0.02811,  // log odds of a term with all parameters
-2.764,  // log odds of a change of regime
0.4995,  // log odds of a term of an earlier regime
-1.465,  // log odds of a short last regime
-2.176,  // log odds of a knee
-2.269,  // log odds of an outlier at the edge
-1.804,  // log odds of a large outlier
0.3627,  // log odds of a fast outlier
0.8771,  // log odds of a repeated outlier
-3.892,  // log odds of a step at the last value
-0.3231,  // log odds of a large step
-0.3624,  // log odds of a fast step
0.6601,  // temperature
-0.311,  // temperature's power
0.2443,  // log temperature of a confirmed law
-1.321,  // siblings' log affinity
0.6821,  // siblings' power for laws
0.456,  // siblings' power for kinds
1.02,  // widening
},
// The prior for several parameters.
{
0.9999, 0.09901, 0.1806, 0.1278, 0.08461, 0.1003, 0.07499, 0.09979,  // variance of the noise that repetitions show
4.583e-07, 7.525e-06, 1.866e-06, 0.0001304, 4.163e-05, 0.003624, 0.0009373, 0.001019,  // variance of the noise of single runs
0.5268, 0.001905, 0.002322, 0.003006, 0.001415, 0.00194, 0.001975, 0.002138,  // variance of the noise that the residuals show
0.1012, 5.35, 2.705, 2.239, 3.369, 2.588, 4.045, 2.763,  // variance of rounding to the timer's ticks
0.106, 0.01323, 0.2771, 0.02334, 0.01676, 0.04198, 0.01896, 0.005143,  // variance of a spike
5.129e-08, 1.341e-06, 2.089e-05, 4.584e-05, 6.777e-05, 7.031e-05, 0.0001682, 0.01314,  // variance of jitter from point to point
7.039e-06, 6.419e-07, 0.0003717, 5.871e-06, 2.746e-05, 7.024e-05, 0.0001605, 0.0001132,  // variance of jitter at small values
0.0005357, 0.002311, 0.00277, 0.009365, 0.003034, 0.0006209, 0.001486, 0.002474,  // variance of rough jitter
4.898, 1.328, 1.447, 1.541, 1.735, 1.911, 2.307, 1.435,  // variance of the misfit of an earlier regime
5.569e-08, 1.602e-08, 1.698e-05, 1.82e-05, 0.0003045, 5.102e-05, 0.0004084, 0.0003855,  // variance of a wander that returns
2.898e-09, 4.214e-07, 2.312e-05, 2.24e-05, 2.219e-05, 0.0002955, 0.0005562, 0.0007349,  // variance of a random walk
2.187e-07, 6.517e-06, 5.557e-06, 8.752e-07, 0.000189, 0.0001608, 0.0008172, 0.0002907,  // variance of a bend
2.005e-08, 0.001146, 0.0023, 6.522e-05, 0.04047, 0.005206, 0.6665, 0.2069,  // variance of a wide bend
6.883e-08, 0.0007037, 0.001698, 0.0004789, 5.88e-05, 0.002608, 1.683, 0.04475,  // variance of a slope
4.548e-08, 1.026e-05, 2.104e-05, 0.0001287, 0.001251, 0.0002086, 0.003205, 0.004141,  // variance of a bend at small values
3.836e-09, 1.92e-06, 1.761e-05, 9.005e-05, 0.0003826, 0.004982, 0.0001921, 0.0002444,  // variance of a walk at small values
0.000151, 0.07117, 0.008218, 0.006909, 0.01563, 0.00587, 0.04178, 0.007315,  // variance of a rough wander
6.737e-05, 0.0159, 0.004999, 0.02893, 0.1358, 0.01154, 0.03113, 0.1145,  // variance of a rough bend
0.0002164, 0.001712, 0.001822, 0.0006436, 0.0005131, 0.0006972, 0.005724, 0.001273,  // variance of a rough walk
9.919e-06, 0.04072, 0.04906, 0.06135, 0.009187, 0.003476, 0.2117, 0.0118,  // variance of a rough walk of the slope
3.738e-08, 4.57e-06, 3.471e-05, 1.097e-05, 0.0001244, 3.365e-05, 0.001149, 0.0006138,  // variance of a local wander
2.26e-07, 8.161e-07, 1.313e-05, 7.067e-06, 1.46e-05, 0.0001537, 9.531e-05, 0.00183,  // variance of a local walk
3.098e-07, 2.981e-05, 4.614e-06, 2.109e-05, 0.0005318, 0.0001773, 0.000649, 0.06156,  // variance of a local bend
5.217e-08, 8.541e-08, 5.256e-07, 1.741e-06, 3.798e-06, 2.201e-05, 1.289e-05, 0.0002058,  // variance of a local wide bend
1.066e-07, 1.001e-07, 1.704e-05, 1.646e-06, 1.404e-05, 0.0002117, 0.0003161, 0.00058,  // variance of a local slope
9.762e-09, 4.698e-07, 8.512e-07, 3.765e-06, 2.223e-06, 2.917e-05, 2.231e-05, 0.0001204,  // variance of a local bend at small values
1.33e-07, 9.172e-06, 2.97e-07, 1.799e-06, 0.0001095, 0.0002513, 0.0002562, 5.632e-05,  // variance of a local walk at small values
0.0001562, 0.07333, 0.03513, 0.07964, 0.1101, 0.00379, 0.02223, 0.01227,  // variance of a local rough wander
2.675e-05, 0.0003962, 0.0003022, 0.0007474, 0.0005415, 0.001365, 0.0009482, 0.001832,  // variance of a local rough bend
0.0002114, 0.001117, 0.001846, 0.0007266, 0.0002436, 0.001171, 0.0006893, 0.0006224,  // variance of a local rough walk
6.576e-05, 3.013e-05, 0.0002081, 0.0001069, 1.197e-05, 0.0001152, 0.0001249, 0.0001041,  // variance of a local rough walk of the slope
1.305e-07, 1.921e-07, 3.591e-06, 2.234e-06, 1.947e-06, 6.257e-05, 8.936e-06, 0.0003265,  // variance of a walk of one line
2.089e-08, 3.23e-08, 9.378e-07, 8.113e-07, 1.992e-06, 1.212e-05, 0.0001586, 1.197e-05,  // variance of a slope of one line
0.0001475, 0.001598, 0.0008341, 0.001202, 0.001881, 0.001597, 0.002077, 0.003016,  // variance of a rough wander of one line
3.256e-05, 6.328e-05, 0.0002535, 0.002879, 0.0001182, 0.0001473, 0.000284, 0.000379,  // variance of a rough bend of one line
1.634e-07, 2.85e-05, 3.394e-05, 0.0002813, 0.004975, 0.04231, 0.0008317, 0.01193,  // variance of a bend in the work
5.925e-08, 8.798e-06, 9.505e-06, 8.943e-07, 0.0001196, 0.0001534, 0.001661, 0.0004543,  // variance of a wander in the work
1.724e-07, 4.041e-06, 3.098e-05, 0.0001776, 0.002091, 0.08148, 0.01716, 0.01724,  // variance of a bend in the level
22.72, 19.93, 13.38, 18.49, 8.918, 5.409, 8.516, 7.715,  // variance of a coefficient's logarithm
1.546, 1.156, 1.147, 1.149, 1.131, 1.169, 1.148, 1.159,  // variance of a free number
7e-06, 0.01631, 0.1751, 0.3109, 0.3105, 1.155, 2.477, 15.19,  // variance of the overlap of terms
0.8317, 1.14, 0.9551, 0.9805, 1.01, 0.9441, 0.9533, 0.9651,  // variance of a jump
0.0001, 7.435e-07, 9.41e-06, 2.123e-05, 0.0003118, 1.967e-05, 5.995e-05, 0.0009555,  // beyond the data, variance of a walk
2.207e-08, 1.656e-05, 1.239e-05, 3.174e-05, 0.0001492, 0.001469, 0.001046, 0.001106,  // beyond the data, variance of a slope
5.739e-08, 0.0002039, 0.0001999, 0.006515, 0.002311, 0.003861, 0.2245, 0.02566,  // beyond the data, variance of a slope, where the law is steep
2.26e-07, 0.0002271, 7.216e-05, 0.07882, 0.02063, 0.03123, 0.4031, 0.06783,  // beyond the data, variance of a slope, where it is flat
1.979e-08, 1.747e-05, 8.15e-05, 6.53e-05, 2.618e-05, 0.0003247, 4.581e-05, 0.009659,  // beyond the data, variance of a slope, where it bends up
1.959e-08, 6.619e-06, 1.407e-05, 0.0006581, 0.0002778, 0.002763, 0.004233, 0.08355,  // beyond the data, variance of a slope, after an event
3.431e-07, 2.201e-05, 2.99e-05, 0.000594, 0.0003841, 0.000542, 0.0004617, 0.01837,  // beyond the data, variance of a walk below the data
0.0001, 7.682e-05, 0.0001583, 0.06799, 0.0002024, 0.0009275, 0.001551, 0.004229,  // beyond the cores, variance of a walk
4.495e-08, 7.076e-06, 3.728e-06, 3.438e-06, 0.003141, 0.0004296, 0.0008545, 0.004969,  // beyond the cores, variance of a slope
4.715e-08, 0.05984, 0.2071, 0.1412, 0.0522, 0.6528, 0.09733, 0.6413,  // beyond the cores, variance of a slope, where the law is steep
1.895e-07, 6.78e-06, 0.0001851, 0.0001653, 0.0001447, 0.0002203, 0.05305, 0.006775,  // beyond the cores, variance of a slope, where it is flat
7.851e-08, 1.307e-05, 2.177e-05, 0.000276, 0.001626, 0.0007711, 0.004257, 0.03598,  // beyond the cores, variance of a slope, where it bends up
4.29e-07, 1.043e-06, 2.871e-05, 0.002108, 0.002591, 0.00457, 0.09308, 0.4679,  // beyond the cores, variance of a slope, after an event
5.099e-07, 2.957e-06, 0.0002419, 4.71e-05, 5.262e-05, 0.0002674, 0.0008686, 0.01939,  // beyond the cores, variance of a walk below the data
4.151, 1.382, 3.794, 1.089, 2.167, 1.817, 3.858, 1.337,  // degrees of freedom
0.4737, 0.4374, 0.5291, 0.5064, 0.2107, 0.3316, 0.516, 0.4513,  // inflation
0.9923, 1.278, 1.436, 2.028, 1.462, 1.397, 1.853, 1.141,  // skew
0, -0.04845, -0.006128, -0.08474, -0.04959, -0.06587, -0.04264, -0.08489,  // drift at once
0, 0.1546, 0.1543, 0.1597, 0.164, 0.154, 0.1539, 0.1531,  // drift at a slope of -1
0, 0.08156, 0.1157, 0.1286, 0.1631, 0.1108, 0.09054, 0.1091,  // drift at a slope of 0
0, 0.1962, 0.1444, 0.1127, 0.2321, 0.1711, 0.1476, 0.1514,  // drift at a slope of 1/2
0, 0.06237, 0.03925, 0.04645, 0.04641, 0.04961, 0.02113, 0.01296,  // drift at a slope of 1
0, 0.02654, 0.07569, 0.04126, 0.03169, 0.03614, 0.0209, 0.003314,  // drift at a slope of 2
0, 0.1909, 0.1869, 0.2065, 0.2084, 0.1794, 0.1703, 0.1764,  // drift at a slope of 3
0, 0.02088, 0.02163, 0.0223, 0.02196, 0.02292, 0.02301, 0.022,  // drift at a slope of 5
0, -0.3681, -0.2535, -0.03583, -0.2592, -0.04841, -0.253, -0.2285,  // drift per rise of the slope
0, -0.3908, -0.2307, -0.06496, -0.2797, -0.0142, -0.2601, -0.2064,  // drift per steep rise of the slope
0, -0.1079, -0.1426, -0.1221, -0.1155, -0.2062, -0.1193, -0.1355,  // drift per fall of the slope
0, -0.4553, -0.2739, -0.08759, -0.2118, -0.02425, -0.2775, -0.2222,  // drift per rise past the next whole slope
0, -0.0008062, 0.01004, 0.01928, 0.04364, -0.02396, -0.05663, -0.02925,  // drift along cores at once
0, 0.03913, 0.1754, 0.1451, 0.2585, 0.07426, 0.01668, 0.1057,  // drift along cores at a slope of -1
0, 0.005903, -0.03128, 0.00339, 0.006055, 0.03013, -0.09726, -0.01363,  // drift along cores at a slope of 0
0, -0.106, -0.1315, -0.1209, -0.1361, -0.1145, -0.1233, -0.1595,  // drift along cores at a slope of 1/2
0, 0.003274, -0.01473, -0.042, -0.034, -0.08105, -0.06246, -0.07751,  // drift along cores at a slope of 1
0, -0.1802, -0.1786, -0.1798, -0.1857, -0.1795, -0.1809, -0.1879,  // drift along cores at a slope of 2
0, -0.02854, -0.02861, -0.02987, -0.03125, -0.0279, -0.02562, -0.02692,  // drift along cores at a slope of 3
0, 0.03261, 0.03272, 0.03245, 0.03287, 0.03293, 0.03655, 0.03424,  // drift along cores at a slope of 5
0, -0.2939, -0.09459, -0.3395, -0.244, -0.3911, -0.3479, -0.3175,  // drift along cores per rise of the slope
0, -0.5003, -0.5352, -0.4989, -0.4999, -0.5107, -0.439, -0.457,  // drift along cores per steep rise of the slope
0, 0.1706, 0.1229, 0.1638, 0.1834, 0.2565, 0.1784, 0.1415,  // drift along cores per fall of the slope
0, -0.2499, -0.2503, -0.1399, -0.1272, -0.1597, -0.1103, -0.09722,  // drift along cores per rise past the next whole slope
0, 0.06541, 0.06757, 0.06876, 0.06529, 0.07008, 0.06655, 0.06501,  // drift after a step
-0.4798, -0.08004, 0.02374, -0.145, 0.2487, 0.6698, 1.27, 0.6421,  // log odds of the kind, given any law
0.1749, -0.7352, -0.4578, -0.3813, -0.1182, 0.02294, 0.7805, 0.8705,  // log odds of the kind, given a second term
-0.2684, 0.3462, 0.2245, 0.02759, 0.7964, 0.6921, 0.2372, 0.7138,  // log odds of the kind, given a third term
-0.4462, 0.1524, 0.3572, 0.2789, 0.2461, 0.3354, 0.3018, 0.2483,  // log odds of the kind, given an event
-0.1041, 0.4388, -0.5647, 0.07142, 0.2524, 0.2147, 0.3094, 0.2912,  // log odds of the kind, given runs that were not repeated
0.2156, -0.6891, -0.515, -0.2067, 0.06368, -0.1712, 0.8673, 0.805,  // log odds of the kind, given an uncommon factor
-0.4204, 0.11, 0.1559, 0.3018, 0.09624, 0.187, 1.075, 0.1901,  // log odds of the kind, given a slope that is still to rise by 1
-0.4072, -0.5355, -0.2384, 0.219, 0.08402, -0.4076, -0.8441, -0.166,  // log odds of the kind, given the same along cores
-0.6579, 0.3937, 0.2255, 0.9791, 0.1652, 0.204, 0.2829, 0.4551,  // log odds of the kind, given the same, where a law is confirmed
0.6981, -1.139, -0.07485, -0.8339, -0.9587, 0.08716, -0.1759, -0.1755,  // log odds of the kind, given a law that is confirmed
4.627, 0.5991, 0.6034, 0.5987, 0.6012, 0.6062, 0.6025, 0.652,  // log odds of the kind, given a last regime that has settled
-1.882, -0.5862, -0.4571, -0.1246, -0.06972, -0.246, -0.5174, -0.7333,  // log odds of the kind, given a late term
-0.2293,  // log odds of x
-1.555,  // log odds of 1/x
-1.302,  // log odds of x^2
-1.673,  // log odds of x^3
-1.035,  // log odds of x log x
-0.5378,  // log odds of log x
-1.111,  // log odds of x^(1/2)
-2.089,  // log odds of x^(3/2)
-2.625,  // log odds of x^(-1/2)
-2.543,  // log odds of x^4
-2.537,  // log odds of x^(-2/3)
-1.86,  // log odds of x^(2/3)
-1.568,  // log odds of x^(1/3)
-2.673,  // log odds of x^(4/3)
-2.009,  // log odds of x^(5/2)
-1.621,  // log odds of x^2 log x
-1.724,  // log odds of log^2 x
-3.673,  // log odds of log x / x
0.6125,  // log odds of 1/x^2
-3.472,  // log odds of another fraction
-3.473,  // log odds of another power with a logarithm
-4.585,  // log odds of another falling power
-4.822,  // log odds of a high power
-4.203,  // log odds of a free power
-1.648,  // log odds of an exponential with a whole base
-7.014,  // log odds of another exponential
-3.101,  // log odds of a plateau
-0.9281,  // log odds, along cores, of x
-0.3743,  // log odds, along cores, of 1/x
-1.959,  // log odds, along cores, of x^2
-2.608,  // log odds, along cores, of x^3
-1.932,  // log odds, along cores, of x log x
-1.005,  // log odds, along cores, of log x
-1.597,  // log odds, along cores, of x^(1/2)
-2.294,  // log odds, along cores, of x^(3/2)
-2.294,  // log odds, along cores, of x^(-1/2)
-1.658,  // log odds, along cores, of x^4
-2.222,  // log odds, along cores, of x^(-2/3)
-2.822,  // log odds, along cores, of x^(2/3)
-3.06,  // log odds, along cores, of x^(1/3)
-3.055,  // log odds, along cores, of x^(4/3)
-3.021,  // log odds, along cores, of x^(5/2)
-2.981,  // log odds, along cores, of x^2 log x
-1.815,  // log odds, along cores, of log^2 x
-1.35,  // log odds, along cores, of log x / x
-2.774,  // log odds, along cores, of 1/x^2
-3.895,  // log odds, along cores, of another fraction
-4.235,  // log odds, along cores, of another power with a logarithm
-6.137,  // log odds, along cores, of another falling power
-4.458,  // log odds, along cores, of a high power
-4.277,  // log odds, along cores, of a free power
-3.961,  // log odds, along cores, of an exponential with a whole base
-6.503,  // log odds, along cores, of another exponential
-4.37,  // log odds, along cores, of a plateau
-0.3409,  // log odds of a term
-0.2682,  // log odds of a term after the second
0.4067,  // log odds of a constant
-1.74,  // log odds of a negative constant
-2.618,  // log odds of a negative term
-1.693,  // log odds of a term that is faint everywhere
-0.2019,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.232,  // log odds of a parameter without effect
-0.11,  // log odds of a factor in a further term
-0.1124,  // log odds of a further factor of one parameter
0.5526,  // log odds of a further factor in one term
-0.0765,  // log odds of a term with all parameters
-2.76,  // log odds of a change of regime
0.5017,  // log odds of a term of an earlier regime
-1.44,  // log odds of a short last regime
-2.165,  // log odds of a knee
-2.287,  // log odds of an outlier at the edge
-1.693,  // log odds of a large outlier
0.3694,  // log odds of a fast outlier
0.7152,  // log odds of a repeated outlier
-3.895,  // log odds of a step at the last value
-0.3249,  // log odds of a large step
-0.3593,  // log odds of a fast step
0.612,  // temperature
-0.3369,  // temperature's power
0.1033,  // log temperature of a confirmed law
-1.169,  // siblings' log affinity
0.7288,  // siblings' power for laws
0.3935,  // siblings' power for kinds
1.02,  // widening
},
// The prior for several, of which one counts cores.
{
1.037, 0.0908, 0.174, 0.1287, 0.08331, 0.09929, 0.07332, 0.09723,  // variance of the noise that repetitions show
4.514e-07, 6.067e-06, 1.362e-06, 8.76e-05, 3.048e-05, 0.002638, 0.0006562, 0.000746,  // variance of the noise of single runs
0.5739, 0.001757, 0.002153, 0.002781, 0.001279, 0.001803, 0.001846, 0.001974,  // variance of the noise that the residuals show
0.1108, 4.934, 2.55, 2.104, 3.138, 2.42, 3.819, 2.61,  // variance of rounding to the timer's ticks
0.04983, 0.009146, 0.2155, 0.01572, 0.01235, 0.02737, 0.01213, 0.003483,  // variance of a spike
5.125e-08, 1.119e-06, 1.723e-05, 3.99e-05, 5.633e-05, 5.863e-05, 0.0001409, 0.009818,  // variance of jitter from point to point
4.303e-06, 1.029e-06, 0.0006326, 8.256e-06, 3.988e-05, 0.0001014, 0.0002518, 0.0001704,  // variance of jitter at small values
0.0005329, 0.002396, 0.002895, 0.009884, 0.003141, 0.0006474, 0.001546, 0.002575,  // variance of rough jitter
4.898, 1.328, 1.447, 1.541, 1.735, 1.911, 2.307, 1.435,  // variance of the misfit of an earlier regime
5.541e-08, 1.523e-08, 1.612e-05, 1.727e-05, 0.000286, 4.86e-05, 0.0003841, 0.0003647,  // variance of a wander that returns
2.897e-09, 4.247e-07, 2.33e-05, 2.247e-05, 2.234e-05, 0.000299, 0.0005575, 0.0007383,  // variance of a random walk
2.172e-07, 6.586e-06, 5.613e-06, 8.837e-07, 0.0001907, 0.0001626, 0.0008244, 0.0002935,  // variance of a bend
1.999e-08, 0.002473, 0.0052, 0.0001399, 0.09957, 0.01179, 1.379, 0.3796,  // variance of a wide bend
6.755e-08, 0.0004798, 0.00133, 0.0003683, 4.561e-05, 0.002, 1.34, 0.03335,  // variance of a slope
4.497e-08, 1.199e-05, 2.461e-05, 0.000149, 0.001476, 0.0002445, 0.003747, 0.004836,  // variance of a bend at small values
3.833e-09, 4.098e-06, 3.748e-05, 0.0001892, 0.0008085, 0.01184, 0.0004077, 0.0005205,  // variance of a walk at small values
0.0001474, 0.1442, 0.01283, 0.01107, 0.02731, 0.009495, 0.05534, 0.01156,  // variance of a rough wander
6.268e-05, 0.006833, 0.001994, 0.01193, 0.05407, 0.004867, 0.01198, 0.04606,  // variance of a rough bend
0.0002085, 0.001445, 0.001546, 0.0005458, 0.0004353, 0.0005943, 0.004775, 0.00108,  // variance of a rough walk
9.987e-06, 0.03956, 0.04503, 0.065, 0.009367, 0.003624, 0.2385, 0.01262,  // variance of a rough walk of the slope
3.734e-08, 5.557e-06, 4.149e-05, 1.32e-05, 0.000151, 4.053e-05, 0.001448, 0.0007345,  // variance of a local wander
2.255e-07, 7.886e-07, 1.266e-05, 6.802e-06, 1.408e-05, 0.0001485, 9.212e-05, 0.001746,  // variance of a local walk
3.077e-07, 2.449e-05, 3.731e-06, 1.703e-05, 0.0004328, 0.0001434, 0.0005251, 0.04996,  // variance of a local bend
5.259e-08, 7.918e-08, 4.872e-07, 1.608e-06, 3.513e-06, 2.047e-05, 1.192e-05, 0.0001887,  // variance of a local wide bend
1.06e-07, 9.623e-08, 1.635e-05, 1.577e-06, 1.355e-05, 0.0002024, 0.0003098, 0.0005516,  // variance of a local slope
9.765e-09, 4.785e-07, 8.588e-07, 3.777e-06, 2.249e-06, 2.942e-05, 2.263e-05, 0.0001209,  // variance of a local bend at small values
1.337e-07, 1.35e-05, 3.742e-07, 2.25e-06, 0.0001312, 0.0003046, 0.0003295, 7.078e-05,  // variance of a local walk at small values
0.0001522, 0.09992, 0.0398, 0.09564, 0.1415, 0.004502, 0.02575, 0.01429,  // variance of a local rough wander
2.517e-05, 0.0004129, 0.000317, 0.0007876, 0.0005756, 0.001396, 0.001015, 0.001915,  // variance of a local rough bend
0.0002029, 0.0008956, 0.001509, 0.0005959, 0.0002004, 0.0009595, 0.0005633, 0.000509,  // variance of a local rough walk
5.778e-05, 2.804e-05, 0.0001923, 9.912e-05, 1.084e-05, 0.0001071, 0.0001157, 9.605e-05,  // variance of a local rough walk of the slope
1.312e-07, 1.781e-07, 3.326e-06, 2.077e-06, 1.802e-06, 5.846e-05, 8.272e-06, 0.0002999,  // variance of a walk of one line
2.093e-08, 3.201e-08, 9.285e-07, 8.046e-07, 1.97e-06, 1.198e-05, 0.0001598, 1.177e-05,  // variance of a slope of one line
0.0001482, 0.001519, 0.0007986, 0.001158, 0.001815, 0.001534, 0.002014, 0.002928,  // variance of a rough wander of one line
3.374e-05, 7.955e-05, 0.000315, 0.003822, 0.0001542, 0.0001868, 0.0003707, 0.0004882,  // variance of a rough bend of one line
1.64e-07, 5.416e-05, 6.226e-05, 0.000516, 0.0102, 0.08427, 0.00153, 0.0219,  // variance of a bend in the work
5.923e-08, 1.034e-05, 1.105e-05, 1.04e-06, 0.0001392, 0.0001786, 0.001978, 0.0005279,  // variance of a wander in the work
1.725e-07, 5.919e-06, 4.52e-05, 0.0002616, 0.002999, 0.1204, 0.02651, 0.02522,  // variance of a bend in the level
24.5, 23.49, 15.76, 23.66, 10.27, 6.41, 10.16, 8.543,  // variance of a coefficient's logarithm
1.544, 1.156, 1.149, 1.153, 1.132, 1.171, 1.15, 1.161,  // variance of a free number
7.085e-06, 0.0152, 0.1608, 0.2783, 0.283, 1.068, 2.314, 13.67,  // variance of the overlap of terms
0.8371, 1.123, 0.9414, 0.9673, 0.9951, 0.9316, 0.9432, 0.9495,  // variance of a jump
0.0001, 7.587e-07, 9.597e-06, 2.164e-05, 0.00032, 2.007e-05, 6.113e-05, 0.0009731,  // beyond the data, variance of a walk
2.212e-08, 2.779e-05, 2.059e-05, 5.242e-05, 0.0002471, 0.00262, 0.001739, 0.001834,  // beyond the data, variance of a slope
5.747e-08, 0.0001519, 0.0001491, 0.004643, 0.001752, 0.003044, 0.1482, 0.01855,  // beyond the data, variance of a slope, where the law is steep
2.28e-07, 0.0002952, 8.828e-05, 0.07621, 0.02684, 0.03939, 0.5285, 0.08269,  // beyond the data, variance of a slope, where it is flat
1.978e-08, 1.797e-05, 8.383e-05, 6.724e-05, 2.694e-05, 0.0003348, 4.713e-05, 0.009959,  // beyond the data, variance of a slope, where it bends up
1.959e-08, 6.495e-06, 1.38e-05, 0.0006438, 0.0002728, 0.002767, 0.004154, 0.08202,  // beyond the data, variance of a slope, after an event
3.431e-07, 2.208e-05, 2.995e-05, 0.0005997, 0.0003857, 0.0005433, 0.0004624, 0.01836,  // beyond the data, variance of a walk below the data
0.0001, 0.0001043, 0.0002215, 0.1082, 0.0002796, 0.001281, 0.00215, 0.005953,  // beyond the cores, variance of a walk
4.465e-08, 4.674e-06, 2.465e-06, 2.273e-06, 0.002001, 0.0002841, 0.0005644, 0.003288,  // beyond the cores, variance of a slope
4.714e-08, 0.1041, 0.3663, 0.2544, 0.08633, 1.15, 0.1712, 1.121,  // beyond the cores, variance of a slope, where the law is steep
1.862e-07, 5.672e-06, 0.0001551, 0.0001385, 0.0001208, 0.0001841, 0.04331, 0.005671,  // beyond the cores, variance of a slope, where it is flat
7.836e-08, 1.26e-05, 2.098e-05, 0.0002662, 0.001567, 0.000743, 0.004103, 0.03456,  // beyond the cores, variance of a slope, where it bends up
4.29e-07, 1.011e-06, 2.781e-05, 0.002041, 0.002498, 0.004424, 0.09013, 0.4521,  // beyond the cores, variance of a slope, after an event
5.099e-07, 3.206e-06, 0.0002623, 5.106e-05, 5.705e-05, 0.00029, 0.0009415, 0.02117,  // beyond the cores, variance of a walk below the data
4.485, 2.14, 5.725, 1.602, 3.285, 2.75, 5.878, 1.981,  // degrees of freedom
0.4636, 0.3491, 0.4242, 0.4065, 0.1696, 0.2711, 0.4055, 0.3632,  // inflation
0.9652, 1.12, 1.249, 1.78, 1.28, 1.229, 1.595, 0.993,  // skew
0, -0.009532, 0.03096, -0.04692, -0.01196, -0.02613, -0.005465, -0.04707,  // drift at once
0, 0.1436, 0.143, 0.1484, 0.1525, 0.1429, 0.1428, 0.1419,  // drift at a slope of -1
0, 0.1044, 0.1291, 0.1479, 0.1793, 0.1307, 0.1095, 0.1284,  // drift at a slope of 0
0, 0.1935, 0.1408, 0.11, 0.2267, 0.1672, 0.1436, 0.148,  // drift at a slope of 1/2
0, -0.01353, -0.04045, -0.03896, -0.04149, -0.03186, -0.05982, -0.0711,  // drift at a slope of 1
0, 0.04462, 0.0965, 0.06153, 0.05151, 0.05649, 0.04104, 0.02313,  // drift at a slope of 2
0, 0.224, 0.2171, 0.2372, 0.2416, 0.2103, 0.201, 0.2078,  // drift at a slope of 3
0, 0.02272, 0.02341, 0.02407, 0.02383, 0.02469, 0.02474, 0.0238,  // drift at a slope of 5
0, -0.4357, -0.3159, -0.09405, -0.3411, -0.1325, -0.3228, -0.3002,  // drift per rise of the slope
0, -0.3278, -0.1652, 0.01142, -0.2171, 0.04339, -0.1991, -0.1436,  // drift per steep rise of the slope
0, -0.07821, -0.115, -0.09119, -0.08617, -0.1791, -0.09751, -0.1078,  // drift per fall of the slope
0, -0.3313, -0.1641, 0.03125, -0.1131, 0.07572, -0.1733, -0.1169,  // drift per rise past the next whole slope
0, -0.003075, 0.01032, 0.02123, 0.04113, -0.02085, -0.05849, -0.03154,  // drift along cores at once
0, 0.08835, 0.224, 0.1987, 0.3132, 0.1283, 0.06835, 0.1588,  // drift along cores at a slope of -1
0, 0.008874, -0.03042, 0.00356, 0.003404, 0.02895, -0.1007, -0.01672,  // drift along cores at a slope of 0
0, -0.09751, -0.1236, -0.1134, -0.1284, -0.1063, -0.1169, -0.1518,  // drift along cores at a slope of 1/2
0, -0.003889, -0.02406, -0.0515, -0.04289, -0.09103, -0.07269, -0.08874,  // drift along cores at a slope of 1
0, -0.1939, -0.1923, -0.1933, -0.1998, -0.1935, -0.1947, -0.2026,  // drift along cores at a slope of 2
0, -0.02957, -0.02958, -0.03082, -0.03232, -0.02887, -0.0266, -0.02791,  // drift along cores at a slope of 3
0, 0.0326, 0.03271, 0.03245, 0.03286, 0.03293, 0.03654, 0.03423,  // drift along cores at a slope of 5
0, -0.2586, -0.06321, -0.3007, -0.2063, -0.3577, -0.3169, -0.2884,  // drift along cores per rise of the slope
0, -0.5429, -0.5769, -0.5367, -0.5433, -0.5539, -0.4805, -0.4994,  // drift along cores per steep rise of the slope
0, 0.1677, 0.1189, 0.1598, 0.1789, 0.2532, 0.1719, 0.1365,  // drift along cores per fall of the slope
0, -0.2171, -0.2201, -0.1026, -0.09356, -0.1295, -0.07808, -0.0641,  // drift along cores per rise past the next whole slope
0, 0.06541, 0.06757, 0.06876, 0.06529, 0.07008, 0.06655, 0.06501,  // drift after a step
-0.4197, -0.128, -0.02305, -0.2523, 0.2232, 0.606, 1.201, 0.6896,  // log odds of the kind, given any law
0.1352, -0.3393, -0.0883, -0.08531, 0.257, 0.3794, 1.096, 1.299,  // log odds of the kind, given a second term
-0.2683, 0.3798, 0.2339, -0.01312, 0.7985, 0.6887, 0.2088, 0.7579,  // log odds of the kind, given a third term
-0.4997, 0.2086, 0.4121, 0.3322, 0.3035, 0.3913, 0.3503, 0.3046,  // log odds of the kind, given an event
-0.007356, 0.3168, -0.651, -0.06329, 0.1732, 0.1089, 0.2228, 0.2467,  // log odds of the kind, given runs that were not repeated
0.1677, -0.4442, -0.2504, 0.05314, 0.3418, 0.07841, 1.135, 1.084,  // log odds of the kind, given an uncommon factor
-0.2962, -0.3133, -0.2718, -0.1623, -0.358, -0.2616, 0.6157, -0.2309,  // log odds of the kind, given a slope that is still to rise by 1
-0.3587, -0.5283, -0.2443, 0.2431, 0.06406, -0.3998, -0.8495, -0.1534,  // log odds of the kind, given the same along cores
-0.552, 0.3888, 0.2358, 0.9721, 0.1719, 0.2056, 0.2787, 0.4639,  // log odds of the kind, given the same, where a law is confirmed
0.8035, -1.233, -0.1642, -0.9322, -1.044, -0.008966, -0.2672, -0.2512,  // log odds of the kind, given a law that is confirmed
4.627, 0.5991, 0.6034, 0.5987, 0.6012, 0.6062, 0.6025, 0.652,  // log odds of the kind, given a last regime that has settled
-1.9, -0.5815, -0.4549, -0.1245, -0.07396, -0.2516, -0.5074, -0.7273,  // log odds of the kind, given a late term
0.1894,  // log odds of x
-1.086,  // log odds of 1/x
-1.557,  // log odds of x^2
-1.784,  // log odds of x^3
-1.046,  // log odds of x log x
-0.6422,  // log odds of log x
-1.249,  // log odds of x^(1/2)
-2.102,  // log odds of x^(3/2)
-2.497,  // log odds of x^(-1/2)
-2.543,  // log odds of x^4
-2.512,  // log odds of x^(-2/3)
-1.885,  // log odds of x^(2/3)
-1.703,  // log odds of x^(1/3)
-2.686,  // log odds of x^(4/3)
-1.901,  // log odds of x^(5/2)
-1.741,  // log odds of x^2 log x
-1.761,  // log odds of log^2 x
-3.648,  // log odds of log x / x
0.6099,  // log odds of 1/x^2
-3.509,  // log odds of another fraction
-3.292,  // log odds of another power with a logarithm
-4.606,  // log odds of another falling power
-4.823,  // log odds of a high power
-4.227,  // log odds of a free power
-1.648,  // log odds of an exponential with a whole base
-7.013,  // log odds of another exponential
-3.1,  // log odds of a plateau
-1.05,  // log odds, along cores, of x
-0.3609,  // log odds, along cores, of 1/x
-2.008,  // log odds, along cores, of x^2
-2.77,  // log odds, along cores, of x^3
-2.062,  // log odds, along cores, of x log x
-1.115,  // log odds, along cores, of log x
-1.497,  // log odds, along cores, of x^(1/2)
-2.185,  // log odds, along cores, of x^(3/2)
-2.16,  // log odds, along cores, of x^(-1/2)
-1.658,  // log odds, along cores, of x^4
-2.428,  // log odds, along cores, of x^(-2/3)
-2.873,  // log odds, along cores, of x^(2/3)
-3.057,  // log odds, along cores, of x^(1/3)
-3.03,  // log odds, along cores, of x^(4/3)
-3.03,  // log odds, along cores, of x^(5/2)
-2.983,  // log odds, along cores, of x^2 log x
-1.66,  // log odds, along cores, of log^2 x
-1.335,  // log odds, along cores, of log x / x
-2.676,  // log odds, along cores, of 1/x^2
-3.963,  // log odds, along cores, of another fraction
-4.271,  // log odds, along cores, of another power with a logarithm
-6.155,  // log odds, along cores, of another falling power
-4.458,  // log odds, along cores, of a high power
-4.277,  // log odds, along cores, of a free power
-3.961,  // log odds, along cores, of an exponential with a whole base
-6.502,  // log odds, along cores, of another exponential
-4.37,  // log odds, along cores, of a plateau
0.03204,  // log odds of a term
-0.7124,  // log odds of a term after the second
0.2116,  // log odds of a constant
-1.528,  // log odds of a negative constant
-2.388,  // log odds of a negative term
-1.814,  // log odds of a term that is faint everywhere
-0.2189,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.5401,  // log odds of a parameter without effect
-0.3421,  // log odds of a factor in a further term
-0.3577,  // log odds of a further factor of one parameter
-0.2966,  // log odds of a further factor in one term
0.00505,  // log odds of a term with all parameters
-2.771,  // log odds of a change of regime
0.4659,  // log odds of a term of an earlier regime
-1.449,  // log odds of a short last regime
-2.141,  // log odds of a knee
-2.316,  // log odds of an outlier at the edge
-1.72,  // log odds of a large outlier
0.3691,  // log odds of a fast outlier
0.7152,  // log odds of a repeated outlier
-3.895,  // log odds of a step at the last value
-0.3249,  // log odds of a large step
-0.3593,  // log odds of a fast step
0.5714,  // temperature
-0.3073,  // temperature's power
0.1268,  // log temperature of a confirmed law
-1.127,  // siblings' log affinity
0.7282,  // siblings' power for laws
0.3745,  // siblings' power for kinds
1.02,  // widening
},
// The prior for memory.
{
0.9493, 0.09295, 0.17, 0.1221, 0.08089, 0.09605, 0.07165, 0.0948,  // variance of the noise that repetitions show
4.533e-07, 7.331e-06, 1.646e-06, 0.00011, 3.723e-05, 0.003165, 0.0007611, 0.0009042,  // variance of the noise of single runs
0.324, 0.002055, 0.002486, 0.003199, 0.001501, 0.002076, 0.002118, 0.002287,  // variance of the noise that the residuals show
0.08597, 4.91, 2.567, 2.135, 3.238, 2.45, 3.864, 2.639,  // variance of rounding to the timer's ticks
0.06146, 0.01126, 0.2251, 0.01852, 0.01389, 0.03213, 0.01429, 0.004109,  // variance of a spike
5.079e-08, 1.65e-06, 2.493e-05, 5.703e-05, 8.51e-05, 8.658e-05, 0.0002065, 0.01594,  // variance of jitter from point to point
2.921e-06, 8.497e-07, 0.0004752, 7.003e-06, 3.295e-05, 8.369e-05, 0.0002021, 0.0001392,  // variance of jitter at small values
0.0005383, 0.002384, 0.002875, 0.009736, 0.003137, 0.0006422, 0.001532, 0.002565,  // variance of rough jitter
4.837, 1.329, 1.448, 1.543, 1.736, 1.912, 2.309, 1.436,  // variance of the misfit of an earlier regime
5.575e-08, 1.692e-08, 1.776e-05, 1.933e-05, 0.0003185, 5.393e-05, 0.0004278, 0.0004075,  // variance of a wander that returns
2.899e-09, 4.41e-07, 2.412e-05, 2.348e-05, 2.322e-05, 0.0003102, 0.0005804, 0.0007698,  // variance of a random walk
2.233e-07, 6.621e-06, 5.645e-06, 8.891e-07, 0.0001919, 0.0001636, 0.0008306, 0.0002953,  // variance of a bend
2.016e-08, 0.002659, 0.005653, 0.0001592, 0.09046, 0.01313, 1.908, 0.4743,  // variance of a wide bend
7.054e-08, 0.0005369, 0.00147, 0.0004313, 5.123e-05, 0.002228, 1.539, 0.03808,  // variance of a slope
4.553e-08, 1.164e-05, 2.388e-05, 0.0001489, 0.001414, 0.0002375, 0.003639, 0.004695,  // variance of a bend at small values
3.841e-09, 6.766e-06, 6.197e-05, 0.0003357, 0.001318, 0.02062, 0.0006776, 0.0008621,  // variance of a walk at small values
0.0001513, 0.123, 0.01193, 0.01013, 0.02331, 0.008839, 0.05428, 0.01069,  // variance of a rough wander
6.84e-05, 0.008567, 0.002553, 0.01535, 0.06339, 0.006296, 0.01585, 0.05965,  // variance of a rough bend
0.0002187, 0.001653, 0.001757, 0.0006207, 0.0004949, 0.000675, 0.005462, 0.001229,  // variance of a rough walk
1.009e-05, 0.03347, 0.03904, 0.05578, 0.007844, 0.003028, 0.1877, 0.0102,  // variance of a rough walk of the slope
3.748e-08, 5.846e-06, 4.344e-05, 1.397e-05, 0.000158, 4.24e-05, 0.001504, 0.0007724,  // variance of a local wander
2.342e-07, 8.837e-07, 1.42e-05, 7.67e-06, 1.579e-05, 0.0001666, 0.0001033, 0.001978,  // variance of a local walk
3.172e-07, 2.709e-05, 4.135e-06, 1.908e-05, 0.0004739, 0.0001588, 0.0005816, 0.05503,  // variance of a local bend
5.623e-08, 9.551e-08, 5.877e-07, 1.967e-06, 4.243e-06, 2.466e-05, 1.439e-05, 0.0002302,  // variance of a local wide bend
1.112e-07, 1.149e-07, 1.952e-05, 1.89e-06, 1.612e-05, 0.0002425, 0.0003696, 0.0006654,  // variance of a local slope
9.787e-09, 5.217e-07, 9.393e-07, 4.172e-06, 2.453e-06, 3.213e-05, 2.467e-05, 0.0001329,  // variance of a local bend at small values
1.376e-07, 1.24e-05, 3.628e-07, 2.195e-06, 0.0001317, 0.0002946, 0.0003186, 6.881e-05,  // variance of a local walk at small values
0.0001578, 0.08225, 0.03612, 0.08286, 0.1238, 0.004002, 0.02342, 0.01286,  // variance of a local rough wander
2.647e-05, 0.0004877, 0.0003711, 0.0009167, 0.0006697, 0.001655, 0.001192, 0.002238,  // variance of a local rough bend
0.0002162, 0.001204, 0.001972, 0.0007748, 0.0002599, 0.001253, 0.0007361, 0.0006641,  // variance of a local rough walk
6.465e-05, 3.681e-05, 0.0002528, 0.0001291, 1.447e-05, 0.0001401, 0.0001515, 0.0001258,  // variance of a local rough walk of the slope
1.328e-07, 2.157e-07, 4.028e-06, 2.524e-06, 2.186e-06, 7.113e-05, 1.002e-05, 0.0003676,  // variance of a walk of one line
2.104e-08, 3.718e-08, 1.079e-06, 9.374e-07, 2.294e-06, 1.397e-05, 0.0001852, 1.377e-05,  // variance of a slope of one line
0.0001542, 0.001736, 0.0009012, 0.001296, 0.002053, 0.001739, 0.002275, 0.003291,  // variance of a rough wander of one line
3.792e-05, 8.732e-05, 0.0003438, 0.00389, 0.0001657, 0.0002015, 0.0003962, 0.0005197,  // variance of a rough bend of one line
1.654e-07, 3.408e-05, 3.97e-05, 0.0003339, 0.006007, 0.04916, 0.0009755, 0.01407,  // variance of a bend in the work
5.946e-08, 1.05e-05, 1.12e-05, 1.054e-06, 0.0001414, 0.0001808, 0.002025, 0.0005354,  // variance of a wander in the work
1.726e-07, 4.875e-06, 3.735e-05, 0.0002184, 0.002498, 0.09553, 0.0217, 0.02109,  // variance of a bend in the level
14.47, 19.92, 13.32, 20.38, 9.194, 5.686, 8.954, 7.862,  // variance of a coefficient's logarithm
1.555, 1.152, 1.144, 1.148, 1.127, 1.166, 1.145, 1.156,  // variance of a free number
7.06e-06, 0.01537, 0.1646, 0.2905, 0.2969, 1.1, 2.383, 14.28,  // variance of the overlap of terms
0.8175, 1.154, 0.9673, 0.9939, 1.023, 0.9573, 0.9677, 0.9758,  // variance of a jump
0.0001, 8.032e-07, 1.015e-05, 2.292e-05, 0.0003406, 2.125e-05, 6.471e-05, 0.001033,  // beyond the data, variance of a walk
2.22e-08, 2.697e-05, 1.993e-05, 5.083e-05, 0.0002401, 0.002501, 0.001684, 0.001784,  // beyond the data, variance of a slope
5.749e-08, 0.0001506, 0.0001479, 0.004431, 0.001717, 0.002988, 0.1566, 0.01884,  // beyond the data, variance of a slope, where the law is steep
2.341e-07, 0.0002969, 8.822e-05, 0.07719, 0.02662, 0.03871, 0.5333, 0.08352,  // beyond the data, variance of a slope, where it is flat
1.978e-08, 1.731e-05, 8.077e-05, 6.473e-05, 2.595e-05, 0.0003223, 4.541e-05, 0.009575,  // beyond the data, variance of a slope, where it bends up
1.959e-08, 6.656e-06, 1.414e-05, 0.0006598, 0.0002796, 0.002835, 0.004257, 0.0845,  // beyond the data, variance of a slope, after an event
3.431e-07, 2.212e-05, 3.001e-05, 0.0005971, 0.0003859, 0.0005444, 0.0004635, 0.01838,  // beyond the data, variance of a walk below the data
0.0001, 7.395e-05, 0.0001522, 0.06424, 0.0001946, 0.0008905, 0.001492, 0.004068,  // beyond the cores, variance of a walk
4.484e-08, 7.08e-06, 3.731e-06, 3.441e-06, 0.003134, 0.0004294, 0.0008552, 0.004973,  // beyond the cores, variance of a slope
4.711e-08, 0.0602, 0.2077, 0.1416, 0.05236, 0.6547, 0.09763, 0.6432,  // beyond the cores, variance of a slope, where the law is steep
1.885e-07, 6.775e-06, 0.000185, 0.0001653, 0.0001446, 0.00022, 0.05301, 0.006771,  // beyond the cores, variance of a slope, where it is flat
7.845e-08, 1.307e-05, 2.177e-05, 0.000276, 0.001626, 0.0007711, 0.004257, 0.03598,  // beyond the cores, variance of a slope, where it bends up
4.29e-07, 1.043e-06, 2.871e-05, 0.002108, 0.002591, 0.00457, 0.09308, 0.4679,  // beyond the cores, variance of a slope, after an event
5.098e-07, 2.956e-06, 0.0002418, 4.707e-05, 5.259e-05, 0.0002672, 0.0008682, 0.01938,  // beyond the cores, variance of a walk below the data
3.922, 1.86, 4.905, 1.383, 2.82, 2.384, 5.05, 1.724,  // degrees of freedom
0.4844, 0.43, 0.5188, 0.4925, 0.2098, 0.3298, 0.5073, 0.4438,  // inflation
0.9642, 1.221, 1.378, 1.918, 1.394, 1.342, 1.766, 1.092,  // skew
0, -0.008174, 0.03847, -0.0448, -0.007882, -0.02365, -0.001414, -0.04417,  // drift at once
0, 0.1464, 0.1456, 0.151, 0.1553, 0.1455, 0.1454, 0.1445,  // drift at a slope of -1
0, 0.06624, 0.0892, 0.1062, 0.1378, 0.08719, 0.06922, 0.08718,  // drift at a slope of 0
0, 0.1823, 0.1308, 0.09941, 0.2158, 0.1561, 0.1334, 0.1372,  // drift at a slope of 1/2
0, 0.02103, 2.344e-05, -0.002329, 0.0007626, 0.008946, -0.0209, -0.03135,  // drift at a slope of 1
0, 0.0607, 0.1122, 0.07703, 0.06861, 0.07251, 0.05662, 0.03885,  // drift at a slope of 2
0, 0.1897, 0.1848, 0.2043, 0.2063, 0.1773, 0.1683, 0.1742,  // drift at a slope of 3
0, 0.022, 0.02269, 0.02335, 0.02301, 0.02396, 0.02402, 0.02305,  // drift at a slope of 5
0, -0.4518, -0.3248, -0.1041, -0.3391, -0.1328, -0.3278, -0.3028,  // drift per rise of the slope
0, -0.3955, -0.2317, -0.05651, -0.2806, -0.02032, -0.2617, -0.208,  // drift per steep rise of the slope
0, -0.1175, -0.1501, -0.1297, -0.1239, -0.2141, -0.1322, -0.1429,  // drift per fall of the slope
0, -0.4483, -0.2783, -0.08442, -0.2213, -0.03369, -0.2816, -0.2276,  // drift per rise past the next whole slope
0, -0.01174, 0.001826, 0.01094, 0.03457, -0.03226, -0.06494, -0.03754,  // drift along cores at once
0, 0.03926, 0.1754, 0.1451, 0.2585, 0.0743, 0.01671, 0.1057,  // drift along cores at a slope of -1
0, -0.003879, -0.03914, -0.004497, -0.002517, 0.0222, -0.1051, -0.0215,  // drift along cores at a slope of 0
0, -0.1059, -0.1315, -0.1209, -0.1361, -0.1145, -0.1233, -0.1595,  // drift along cores at a slope of 1/2
0, 0.004096, -0.01391, -0.04119, -0.03303, -0.08022, -0.06165, -0.07669,  // drift along cores at a slope of 1
0, -0.1801, -0.1785, -0.1797, -0.1856, -0.1795, -0.1809, -0.1879,  // drift along cores at a slope of 2
0, -0.02829, -0.02847, -0.02974, -0.03112, -0.02776, -0.02549, -0.02678,  // drift along cores at a slope of 3
0, 0.03261, 0.03272, 0.03245, 0.03287, 0.03293, 0.03655, 0.03424,  // drift along cores at a slope of 5
0, -0.29, -0.09074, -0.3356, -0.2401, -0.3872, -0.344, -0.3136,  // drift along cores per rise of the slope
0, -0.4999, -0.5348, -0.4985, -0.4995, -0.5103, -0.4386, -0.4566,  // drift along cores per steep rise of the slope
0, 0.1707, 0.123, 0.1639, 0.1835, 0.2566, 0.1785, 0.1416,  // drift along cores per fall of the slope
0, -0.2495, -0.2499, -0.1396, -0.1269, -0.1593, -0.1099, -0.09688,  // drift along cores per rise past the next whole slope
0, 0.06548, 0.06764, 0.06883, 0.06536, 0.07019, 0.06661, 0.06508,  // drift after a step
-0.2573, -0.228, -0.1285, -0.3675, 0.07537, 0.4914, 1.041, 0.4863,  // log odds of the kind, given any law
0.433, -0.7354, -0.472, -0.4635, -0.1422, -0.022, 0.6925, 0.8545,  // log odds of the kind, given a second term
-0.1947, 0.2757, 0.1496, -0.09192, 0.7099, 0.5962, 0.1265, 0.6412,  // log odds of the kind, given a third term
-0.4151, 0.1292, 0.3366, 0.2574, 0.2277, 0.3149, 0.2789, 0.2343,  // log odds of the kind, given an event
0.06368, 0.3245, -0.6724, -0.09112, 0.1045, 0.07402, 0.138, 0.1675,  // log odds of the kind, given runs that were not repeated
0.2675, -0.7347, -0.5555, -0.256, 0.01728, -0.2107, 0.8057, 0.7603,  // log odds of the kind, given an uncommon factor
-0.2503, -0.1344, -0.08547, 0.02101, -0.1562, -0.07243, 0.8093, -0.05212,  // log odds of the kind, given a slope that is still to rise by 1
-0.3871, -0.5512, -0.2545, 0.1993, 0.06731, -0.4238, -0.86, -0.182,  // log odds of the kind, given the same along cores
-0.4679, 0.2486, 0.08042, 0.7859, 0.01754, 0.05931, 0.1279, 0.3038,  // log odds of the kind, given the same, where a law is confirmed
0.7831, -1.203, -0.1411, -0.9255, -1.026, 0.02326, -0.2513, -0.2434,  // log odds of the kind, given a law that is confirmed
4.627, 0.5991, 0.6034, 0.5987, 0.6012, 0.6062, 0.6025, 0.652,  // log odds of the kind, given a last regime that has settled
-1.83, -0.6551, -0.5252, -0.2012, -0.1375, -0.3201, -0.5853, -0.8014,  // log odds of the kind, given a late term
0.0641,  // log odds of x
-1.32,  // log odds of 1/x
-1.076,  // log odds of x^2
-1.498,  // log odds of x^3
-1.027,  // log odds of x log x
-0.6039,  // log odds of log x
-1.143,  // log odds of x^(1/2)
-2.22,  // log odds of x^(3/2)
-2.518,  // log odds of x^(-1/2)
-2.479,  // log odds of x^4
-2.538,  // log odds of x^(-2/3)
-1.993,  // log odds of x^(2/3)
-1.67,  // log odds of x^(1/3)
-2.68,  // log odds of x^(4/3)
-2.074,  // log odds of x^(5/2)
-1.594,  // log odds of x^2 log x
-1.72,  // log odds of log^2 x
-3.649,  // log odds of log x / x
0.5855,  // log odds of 1/x^2
-3.624,  // log odds of another fraction
-3.851,  // log odds of another power with a logarithm
-4.624,  // log odds of another falling power
-4.823,  // log odds of a high power
-4.22,  // log odds of a free power
-1.648,  // log odds of an exponential with a whole base
-7.013,  // log odds of another exponential
-3.101,  // log odds of a plateau
-0.9289,  // log odds, along cores, of x
-0.3667,  // log odds, along cores, of 1/x
-1.968,  // log odds, along cores, of x^2
-2.589,  // log odds, along cores, of x^3
-1.931,  // log odds, along cores, of x log x
-0.9821,  // log odds, along cores, of log x
-1.601,  // log odds, along cores, of x^(1/2)
-2.265,  // log odds, along cores, of x^(3/2)
-2.306,  // log odds, along cores, of x^(-1/2)
-1.668,  // log odds, along cores, of x^4
-2.217,  // log odds, along cores, of x^(-2/3)
-2.818,  // log odds, along cores, of x^(2/3)
-3.065,  // log odds, along cores, of x^(1/3)
-3.063,  // log odds, along cores, of x^(4/3)
-3.02,  // log odds, along cores, of x^(5/2)
-2.983,  // log odds, along cores, of x^2 log x
-1.862,  // log odds, along cores, of log^2 x
-1.362,  // log odds, along cores, of log x / x
-2.774,  // log odds, along cores, of 1/x^2
-3.901,  // log odds, along cores, of another fraction
-4.276,  // log odds, along cores, of another power with a logarithm
-6.138,  // log odds, along cores, of another falling power
-4.458,  // log odds, along cores, of a high power
-4.287,  // log odds, along cores, of a free power
-3.961,  // log odds, along cores, of an exponential with a whole base
-6.503,  // log odds, along cores, of another exponential
-4.37,  // log odds, along cores, of a plateau
-0.08223,  // log odds of a term
-0.5763,  // log odds of a term after the second
0.09307,  // log odds of a constant
-1.709,  // log odds of a negative constant
-2.512,  // log odds of a negative term
-1.84,  // log odds of a term that is faint everywhere
-0.2552,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.3413,  // log odds of a parameter without effect
-0.2564,  // log odds of a factor in a further term
0.01032,  // log odds of a further factor of one parameter
0.05959,  // log odds of a further factor in one term
-0.06419,  // log odds of a term with all parameters
-2.75,  // log odds of a change of regime
0.5056,  // log odds of a term of an earlier regime
-1.415,  // log odds of a short last regime
-2.176,  // log odds of a knee
-2.303,  // log odds of an outlier at the edge
-1.71,  // log odds of a large outlier
0.3792,  // log odds of a fast outlier
0.7359,  // log odds of a repeated outlier
-3.903,  // log odds of a step at the last value
-0.3237,  // log odds of a large step
-0.3697,  // log odds of a fast step
0.68,  // temperature
-0.3298,  // temperature's power
0.1474,  // log temperature of a confirmed law
-1.288,  // siblings' log affinity
0.7188,  // siblings' power for laws
0.4023,  // siblings' power for kinds
1.02,  // widening
},
}},
{0.038, 0.144, 0.387, 0.341, 0.091},  // the odds of each likeness of two machines
