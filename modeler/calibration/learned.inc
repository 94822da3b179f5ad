// Written by `scalescout calibrate`, from 201 data sets of 165 sources. docs/credits.md credits them.
// A row of numbers has one for each kind of deviation.
{{
// The prior for one parameter.
{
0.7606, 0.3676, 0.1805, 0.2682, 0.2175, 0.3916, 0.1665, 0.2112,  // variance of the noise that repetitions show
2.169e-07, 2.855e-06, 6.978e-07, 4.311e-05, 1.823e-05, 0.001568, 0.0002601, 0.0003955,  // variance of the noise of single runs
0.4484, 0.002195, 0.003604, 0.004795, 0.00171, 0.00307, 0.002653, 0.003173,  // variance of the noise that the residuals show
0.09141, 2.71, 1.87, 1.059, 0.6611, 1.295, 2.623, 1.095,  // variance of rounding to the timer's ticks
0.04145, 0.01326, 0.3803, 0.02782, 0.02938, 0.05527, 0.02566, 0.005669,  // variance of a spike
1.034e-06, 2.425e-06, 3.653e-05, 6.675e-05, 0.0001322, 0.0001046, 0.0002006, 0.02505,  // variance of jitter from point to point
2.612e-06, 4.2e-07, 0.0002922, 6.06e-06, 8.075e-06, 7.06e-05, 0.0001339, 8.406e-05,  // variance of jitter at small values
0.0008781, 0.006292, 0.01532, 0.02686, 0.006492, 0.001827, 0.003337, 0.005657,  // variance of rough jitter
3.824, 2.708, 2.318, 2.855, 3.356, 3.512, 2.482, 2.389,  // variance of the misfit of an earlier regime
6.139e-08, 2.21e-08, 2.014e-05, 2.683e-05, 0.0004464, 6.582e-05, 0.0004663, 0.0005495,  // variance of a wander that returns
2.901e-09, 4.58e-07, 2.331e-05, 2.62e-05, 2.486e-05, 0.0002975, 0.0005627, 0.0007927,  // variance of a random walk
2e-07, 6.974e-06, 5.91e-06, 9.338e-07, 0.0002144, 0.0001666, 0.0009207, 0.0003062,  // variance of a bend
1.955e-08, 0.002484, 0.001444, 0.0001795, 0.04798, 0.01407, 2.137, 0.3615,  // variance of a wide bend
5.996e-08, 0.0004079, 0.0005387, 0.0004111, 2.598e-05, 0.002118, 0.1492, 0.02751,  // variance of a slope
4.745e-08, 4.071e-06, 9.089e-06, 9.418e-05, 0.0005213, 9.097e-05, 0.001184, 0.001466,  // variance of a bend at small values
3.861e-09, 7.777e-06, 7.801e-05, 0.0005679, 0.001194, 0.02414, 0.0006802, 0.001176,  // variance of a walk at small values
0.0002312, 0.004407, 0.002803, 0.003184, 0.006463, 0.003447, 0.01897, 0.003086,  // variance of a rough wander
9.468e-05, 0.02455, 0.003511, 0.02502, 0.1358, 0.0154, 0.02686, 0.3374,  // variance of a rough bend
0.0002712, 0.002407, 0.00236, 0.0008615, 0.0007038, 0.000845, 0.006583, 0.00167,  // variance of a rough walk
1.115e-05, 0.0301, 0.01076, 0.04186, 0.003953, 0.001828, 0.03269, 0.004142,  // variance of a rough walk of the slope
3.597e-08, 4.024e-06, 2.247e-05, 1.32e-05, 5.921e-05, 2.55e-05, 0.001033, 0.000521,  // variance of a local wander
2.433e-07, 8.357e-07, 1.344e-05, 9.474e-06, 1.42e-05, 0.000133, 0.0001012, 0.001794,  // variance of a local walk
2.826e-07, 2.294e-05, 2.794e-06, 1.834e-05, 0.0001846, 9.802e-05, 0.0004342, 0.02823,  // variance of a local bend
5.155e-08, 1.169e-07, 7.214e-07, 3.269e-06, 5.089e-06, 2.717e-05, 1.779e-05, 0.0003035,  // variance of a local wide bend
1.23e-07, 1.295e-07, 2.267e-05, 2.38e-06, 1.762e-05, 0.0002058, 0.0004645, 0.0007421,  // variance of a local slope
1e-08, 9.324e-07, 1.635e-06, 7.388e-06, 4.727e-06, 4.604e-05, 4.412e-05, 0.0002481,  // variance of a local bend at small values
1.393e-07, 9.576e-06, 2.386e-07, 1.796e-06, 4.791e-05, 0.0001139, 0.0002848, 4.585e-05,  // variance of a local walk at small values
0.0001329, 0.06498, 0.04147, 0.1244, 0.2647, 0.006775, 0.04544, 0.01588,  // variance of a local rough wander
1.492e-05, 0.0003599, 0.0003887, 0.0008016, 0.000593, 0.001598, 0.001314, 0.001676,  // variance of a local rough bend
0.0001796, 0.005287, 0.003575, 0.001836, 0.000621, 0.00241, 0.00164, 0.001411,  // variance of a local rough walk
3.353e-05, 7.138e-05, 0.0003529, 0.000181, 2.991e-05, 0.0001874, 0.0002298, 0.0001718,  // variance of a local rough walk of the slope
1.356e-07, 2.261e-07, 4.138e-06, 3.312e-06, 2.155e-06, 6.138e-05, 1.02e-05, 0.0003583,  // variance of a walk of one line
2.312e-08, 5.469e-08, 1.585e-06, 1.597e-06, 3.116e-06, 1.817e-05, 0.0002961, 2.052e-05,  // variance of a slope of one line
0.0001054, 0.001536, 0.0007665, 0.00108, 0.002305, 0.001712, 0.002144, 0.002628,  // variance of a rough wander of one line
2.26e-05, 7.985e-05, 0.0005055, 0.007565, 0.000274, 0.0002769, 0.0006516, 0.0006711,  // variance of a rough bend of one line
1.602e-07, 4.65e-05, 5.003e-05, 0.0005425, 0.008106, 0.05341, 0.001332, 0.01699,  // variance of a bend in the work
5.843e-08, 2.614e-05, 2.283e-05, 2.127e-06, 0.000291, 0.0003793, 0.003659, 0.001069,  // variance of a wander in the work
1.582e-07, 5.422e-06, 4.331e-05, 0.0002956, 0.002419, 0.09545, 0.03445, 0.01878,  // variance of a bend in the level
24.43, 14, 8.534, 15.34, 5.472, 3.187, 4.613, 4.775,  // variance of a coefficient's logarithm
1.643, 0.6473, 0.6304, 0.611, 0.581, 0.6005, 0.6024, 0.5833,  // variance of a free number
8.179e-06, 0.004179, 0.03778, 0.05526, 0.1068, 0.3551, 0.646, 4.397,  // variance of the overlap of terms
1.082, 1.266, 1.034, 0.9461, 1.215, 1.085, 0.9674, 1.037,  // variance of a jump
0.0001, 4.821e-07, 5.995e-06, 1.411e-05, 0.000186, 1.282e-05, 3.873e-05, 0.0005881,  // beyond the data, variance of a walk
2.16e-08, 6.794e-05, 3.467e-05, 0.000109, 0.0003976, 0.00674, 0.00313, 0.002582,  // beyond the data, variance of a slope
5.377e-08, 0.0001135, 0.0001029, 0.002827, 0.001711, 0.004737, 0.4857, 0.01135,  // beyond the data, variance of a slope, where the law is steep
2.131e-07, 0.00104, 0.000252, 0.338, 0.07326, 0.04426, 3.79, 0.1461,  // beyond the data, variance of a slope, where it is flat
1.92e-08, 0.0002221, 0.001039, 0.0007294, 0.0004256, 0.002759, 0.0005009, 0.07054,  // beyond the data, variance of a slope, where it bends up
1.952e-08, 6.985e-06, 1.486e-05, 0.0006458, 0.0003335, 0.002599, 0.004452, 0.09119,  // beyond the data, variance of a slope, after an event
3.377e-07, 3.006e-05, 3.919e-05, 0.000907, 0.0004897, 0.0006983, 0.0006084, 0.02217,  // beyond the data, variance of a walk below the data
0.0001, 9.563e-05, 0.0003025, 0.06859, 0.000151, 0.001024, 0.001367, 0.004587,  // beyond the cores, variance of a walk
4.487e-08, 3.681e-06, 2.3e-06, 2.019e-06, 0.001519, 0.0003369, 0.0004537, 0.003377,  // beyond the cores, variance of a slope
4.604e-08, 0.0431, 0.08369, 0.0503, 0.04396, 0.3054, 0.09007, 0.3222,  // beyond the cores, variance of a slope, where the law is steep
1.889e-07, 2.332e-06, 9.763e-05, 6.722e-05, 5.356e-05, 0.0001168, 0.0104, 0.003942,  // beyond the cores, variance of a slope, where it is flat
7.569e-08, 2.309e-05, 3.823e-05, 0.0004901, 0.003172, 0.001371, 0.0074, 0.05464,  // beyond the cores, variance of a slope, where it bends up
4.423e-07, 1.802e-06, 4.933e-05, 0.004001, 0.007451, 0.008782, 0.142, 0.8925,  // beyond the cores, variance of a slope, after an event
5.096e-07, 4.893e-06, 0.0003995, 7.76e-05, 8.526e-05, 0.0004463, 0.001425, 0.03378,  // beyond the cores, variance of a walk below the data
3.344, 1.45, 2.374, 1.382, 1.837, 2.015, 4.513, 1.465,  // degrees of freedom
0.4588, 0.4763, 0.4079, 0.5138, 0.2214, 0.3296, 0.4924, 0.3783,  // inflation
0.8881, 1.498, 1.451, 2.225, 1.564, 1.539, 2.007, 1.251,  // skew
0, -0.04611, -0.05707, -0.05357, -0.04129, -0.02489, -0.04455, -0.07157,  // drift at once
0, 0.1612, 0.1497, 0.1612, 0.1807, 0.1591, 0.157, 0.1506,  // drift at a slope of -1
0, 0.06944, 0.02914, 0.0552, 0.1286, 0.07315, 0.03927, 0.08422,  // drift at a slope of 0
0, 0.0624, 0.06103, 0.07743, 0.1852, 0.1329, 0.08371, 0.1255,  // drift at a slope of 1/2
0, 0.05757, 0.002428, 0.01214, 0.04122, 0.05911, 0.01894, 0.02228,  // drift at a slope of 1
0, 0.01669, 0.04571, 0.03439, 0.05049, 0.04707, 0.01928, -0.009304,  // drift at a slope of 2
0, 0.2139, 0.1711, 0.2371, 0.2411, 0.2092, 0.1901, 0.1868,  // drift at a slope of 3
0, 0.01991, 0.01716, 0.0199, 0.01966, 0.02081, 0.0192, 0.02064,  // drift at a slope of 5
0, -0.1976, -0.2566, -0.05974, -0.4619, -0.2355, -0.2097, -0.2323,  // drift per rise of the slope
0, 0.02319, -0.04566, 0.07098, -0.3246, -0.03992, -0.08018, -0.1214,  // drift per steep rise of the slope
0, -0.158, -0.1618, -0.1458, -0.1558, -0.199, -0.1534, -0.1425,  // drift per fall of the slope
0, -0.02584, -0.1254, 0.04758, -0.3136, -0.05778, -0.09403, -0.1769,  // drift per rise past the next whole slope
0, 0.006722, 0.03843, 0.04264, 0.0203, -0.01813, -0.04858, -0.04426,  // drift along cores at once
0, 0.03317, 0.147, 0.1473, 0.2637, 0.0608, 0.03004, 0.09843,  // drift along cores at a slope of -1
0, 0.01256, -0.01953, 0.004998, -0.01577, 0.02464, -0.09281, -0.06145,  // drift along cores at a slope of 0
0, -0.07681, -0.09853, -0.08785, -0.1213, -0.07557, -0.07866, -0.1078,  // drift along cores at a slope of 1/2
0, -0.01345, -0.02352, -0.04433, -0.01685, -0.09407, -0.04973, -0.09225,  // drift along cores at a slope of 1
0, -0.187, -0.1872, -0.1851, -0.1891, -0.1932, -0.1934, -0.2179,  // drift along cores at a slope of 2
0, -0.005315, -0.005867, -0.006054, -0.01047, -0.005876, -0.003342, -0.003835,  // drift along cores at a slope of 3
0, 0.04603, 0.04658, 0.04614, 0.04626, 0.04752, 0.05021, 0.05293,  // drift along cores at a slope of 5
0, 0.07433, 0.07557, -0.01476, -0.2007, -0.2886, -0.2719, -0.2852,  // drift along cores per rise of the slope
0, -0.3066, -0.3514, -0.2611, -0.4434, -0.3756, -0.3209, -0.3662,  // drift along cores per steep rise of the slope
0, 0.1186, 0.1007, 0.13, 0.177, 0.194, 0.1629, 0.1131,  // drift along cores per fall of the slope
0, -0.1748, -0.2417, -0.07526, -0.2332, -0.2049, -0.1468, -0.1328,  // drift along cores per rise past the next whole slope
0, 0.07282, 0.07063, 0.08029, 0.07962, 0.07828, 0.07436, 0.06677,  // drift after a step
-0.1571, -0.2684, -0.2774, -0.4226, 0.2268, 0.5557, 0.8913, 0.5038,  // log odds of the kind, given any law
0.4956, -0.7044, -0.1466, -0.4815, -0.3526, 0.06542, 0.522, 0.7751,  // log odds of the kind, given a second term
-0.3722, -0.04033, 0.2911, -0.3576, 0.467, 0.6175, -0.1748, 0.4711,  // log odds of the kind, given a third term
-0.8059, 0.3415, 0.5299, 0.5751, 0.4639, 0.435, 0.5774, 0.4262,  // log odds of the kind, given an event
-0.2577, 0.7757, -0.3808, 0.0343, 0.5145, 0.04735, 0.2834, 0.444,  // log odds of the kind, given runs that were not repeated
0.4162, -1.058, -0.5081, -0.578, -0.4655, -0.5096, 0.2397, 0.6056,  // log odds of the kind, given an uncommon factor
-0.02635, -0.6566, 0.1288, -0.02076, -0.01211, 0.1215, 0.6912, -0.1289,  // log odds of the kind, given a slope that is still to rise by 1
-0.3311, -0.4525, -0.2982, 0.2991, 0.04824, -0.2443, -0.3282, -0.1381,  // log odds of the kind, given the same along cores
0.2271, 0.0831, 0.00606, 0.6125, 0.03042, 0.02134, 0.07009, 0.04404,  // log odds of the kind, given the same, where a law is confirmed
0.6474, -1.033, -0.2285, -0.7609, -0.9751, 0.2506, -0.1674, -0.2628,  // log odds of the kind, given a law that is confirmed
4.782, 0.5432, 0.5417, 0.545, 0.5625, 0.604, 0.5803, 0.6473,  // log odds of the kind, given a last regime that has settled
-1.922, -0.7621, -0.6823, -0.666, -0.3805, -0.4543, -0.7654, -0.726,  // log odds of the kind, given a late term
0.09404,  // log odds of x
-1.611,  // log odds of 1/x
-1.168,  // log odds of x^2
-1.262,  // log odds of x^3
-1.243,  // log odds of x log x
-0.8511,  // log odds of log x
-0.9055,  // log odds of x^(1/2)
-2.38,  // log odds of x^(3/2)
-2.873,  // log odds of x^(-1/2)
-2.677,  // log odds of x^4
-2.753,  // log odds of x^(-2/3)
-2.347,  // log odds of x^(2/3)
-1.774,  // log odds of x^(1/3)
-3,  // log odds of x^(4/3)
-2.496,  // log odds of x^(5/2)
-1.815,  // log odds of x^2 log x
-1.619,  // log odds of log^2 x
-3.792,  // log odds of log x / x
0.5544,  // log odds of 1/x^2
-3.934,  // log odds of another fraction
-3.814,  // log odds of another power with a logarithm
-4.855,  // log odds of another falling power
-5.244,  // log odds of a high power
-4.414,  // log odds of a free power
-1.571,  // log odds of an exponential with a whole base
-7.035,  // log odds of another exponential
-3.494,  // log odds of a plateau
-0.7914,  // log odds, along cores, of x
-0.1912,  // log odds, along cores, of 1/x
-2.009,  // log odds, along cores, of x^2
-2.87,  // log odds, along cores, of x^3
-2.334,  // log odds, along cores, of x log x
-0.8569,  // log odds, along cores, of log x
-2.737,  // log odds, along cores, of x^(1/2)
-2.734,  // log odds, along cores, of x^(3/2)
-2.121,  // log odds, along cores, of x^(-1/2)
-2.381,  // log odds, along cores, of x^4
-1.945,  // log odds, along cores, of x^(-2/3)
-2.717,  // log odds, along cores, of x^(2/3)
-2.809,  // log odds, along cores, of x^(1/3)
-3.242,  // log odds, along cores, of x^(4/3)
-3.344,  // log odds, along cores, of x^(5/2)
-3.406,  // log odds, along cores, of x^2 log x
-1.729,  // log odds, along cores, of log^2 x
-1.285,  // log odds, along cores, of log x / x
-3.186,  // log odds, along cores, of 1/x^2
-3.966,  // log odds, along cores, of another fraction
-4.672,  // log odds, along cores, of another power with a logarithm
-5.749,  // log odds, along cores, of another falling power
-3.754,  // log odds, along cores, of a high power
-4.62,  // log odds, along cores, of a free power
-3.991,  // log odds, along cores, of an exponential with a whole base
-5.135,  // log odds, along cores, of another exponential
-4.587,  // log odds, along cores, of a plateau
-0.179,  // log odds of a term
-0.6783,  // log odds of a term after the second
0.2142,  // log odds of a constant
-1.672,  // log odds of a negative constant
-2.292,  // log odds of a negative term
-1.793,  // log odds of a term that is faint everywhere
-0.7067,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.2444,  // log odds of a parameter without effect
-0.2026,  // log odds of a factor in a further term
-0.1811,  // log odds of a further factor of one parameter
0.04391,  // log odds of a further factor in one term
-0.1379,  // log odds of a term with all parameters
-2.668,  // log odds of a change of regime
0.3559,  // log odds of a term of an earlier regime
-0.9024,  // log odds of a short last regime
-1.702,  // log odds of a knee
-2.127,  // log odds of an outlier at the edge
-2.075,  // log odds of a large outlier
0.04817,  // log odds of a fast outlier
0.6338,  // log odds of a repeated outlier
-3.48,  // log odds of a step at the last value
0.04025,  // log odds of a large step
-0.444,  // log odds of a fast step
0.6001,  // temperature
-0.2984,  // temperature's power
0.02605,  // log temperature of a confirmed law
-1.324,  // siblings' log affinity
0.745,  // siblings' power for laws
0.3746,  // siblings' power for kinds
1.04,  // widening
},
// The prior for one parameter that counts cores.
{
1.191, 0.2094, 0.1089, 0.1573, 0.1269, 0.2225, 0.09728, 0.125,  // variance of the noise that repetitions show
2.162e-07, 3.672e-06, 8.579e-07, 5.309e-05, 2.205e-05, 0.001883, 0.0003297, 0.0004863,  // variance of the noise of single runs
0.3813, 0.002824, 0.004395, 0.005838, 0.002072, 0.00373, 0.003226, 0.003852,  // variance of the noise that the residuals show
0.08526, 7.587, 4.801, 2.747, 1.74, 3.342, 6.848, 2.855,  // variance of rounding to the timer's ticks
0.0604, 0.01041, 0.267, 0.02036, 0.02023, 0.04102, 0.01776, 0.004078,  // variance of a spike
2.872e-06, 1.597e-06, 2.4e-05, 4.312e-05, 8.528e-05, 6.751e-05, 0.0001376, 0.01508,  // variance of jitter from point to point
5.048e-06, 1.118e-06, 0.0008234, 1.559e-05, 2.037e-05, 0.0001808, 0.0003493, 0.0002121,  // variance of jitter at small values
0.0009355, 0.006422, 0.01472, 0.02554, 0.00603, 0.001729, 0.003159, 0.00534,  // variance of rough jitter
3.867, 2.165, 1.877, 2.321, 2.674, 2.805, 1.991, 1.938,  // variance of the misfit of an earlier regime
6.325e-08, 2.527e-08, 2.298e-05, 3.064e-05, 0.0005089, 7.467e-05, 0.0005503, 0.0006252,  // variance of a wander that returns
2.902e-09, 4.621e-07, 2.36e-05, 2.642e-05, 2.501e-05, 0.0002947, 0.0005731, 0.0008006,  // variance of a random walk
2.002e-07, 6.749e-06, 5.735e-06, 9.057e-07, 0.0002071, 0.0001606, 0.0008931, 0.0002971,  // variance of a bend
1.947e-08, 0.0004266, 0.0003195, 3.412e-05, 0.009816, 0.002581, 0.3517, 0.05797,  // variance of a wide bend
5.973e-08, 0.0001505, 0.000224, 0.0001558, 9.716e-06, 0.0007621, 0.05384, 0.009669,  // variance of a slope
4.689e-08, 4.092e-06, 9.144e-06, 9.394e-05, 0.0005192, 9.14e-05, 0.001188, 0.001473,  // variance of a bend at small values
3.856e-09, 1.604e-05, 0.000157, 0.001108, 0.002371, 0.05357, 0.001373, 0.002273,  // variance of a walk at small values
0.0002398, 0.003651, 0.002303, 0.0026, 0.005244, 0.002792, 0.01517, 0.002515,  // variance of a rough wander
8.893e-05, 0.004695, 0.0006818, 0.004735, 0.02278, 0.002735, 0.005035, 0.06507,  // variance of a rough bend
0.0002911, 0.002321, 0.002261, 0.0008274, 0.000676, 0.0008105, 0.006271, 0.001603,  // variance of a rough walk
1.111e-05, 0.02534, 0.009158, 0.03368, 0.003198, 0.001454, 0.02585, 0.003302,  // variance of a rough walk of the slope
3.597e-08, 4.024e-06, 2.247e-05, 1.32e-05, 5.921e-05, 2.55e-05, 0.001033, 0.000521,  // variance of a local wander
2.433e-07, 8.357e-07, 1.344e-05, 9.474e-06, 1.42e-05, 0.000133, 0.0001012, 0.001794,  // variance of a local walk
2.826e-07, 2.294e-05, 2.794e-06, 1.834e-05, 0.0001846, 9.802e-05, 0.0004342, 0.02823,  // variance of a local bend
5.155e-08, 1.169e-07, 7.214e-07, 3.269e-06, 5.089e-06, 2.717e-05, 1.779e-05, 0.0003035,  // variance of a local wide bend
1.23e-07, 1.295e-07, 2.267e-05, 2.38e-06, 1.762e-05, 0.0002058, 0.0004645, 0.0007421,  // variance of a local slope
1e-08, 9.324e-07, 1.635e-06, 7.388e-06, 4.727e-06, 4.604e-05, 4.412e-05, 0.0002481,  // variance of a local bend at small values
1.393e-07, 9.576e-06, 2.386e-07, 1.796e-06, 4.791e-05, 0.0001139, 0.0002848, 4.585e-05,  // variance of a local walk at small values
0.0001329, 0.06498, 0.04147, 0.1244, 0.2647, 0.006775, 0.04544, 0.01588,  // variance of a local rough wander
1.492e-05, 0.0003599, 0.0003887, 0.0008016, 0.000593, 0.001598, 0.001314, 0.001676,  // variance of a local rough bend
0.0001796, 0.005287, 0.003575, 0.001836, 0.000621, 0.00241, 0.00164, 0.001411,  // variance of a local rough walk
3.353e-05, 7.138e-05, 0.0003529, 0.000181, 2.991e-05, 0.0001874, 0.0002298, 0.0001718,  // variance of a local rough walk of the slope
1.356e-07, 2.261e-07, 4.138e-06, 3.312e-06, 2.155e-06, 6.138e-05, 1.02e-05, 0.0003583,  // variance of a walk of one line
2.312e-08, 5.469e-08, 1.585e-06, 1.597e-06, 3.116e-06, 1.817e-05, 0.0002961, 2.052e-05,  // variance of a slope of one line
0.0001054, 0.001536, 0.0007665, 0.00108, 0.002305, 0.001712, 0.002144, 0.002628,  // variance of a rough wander of one line
2.26e-05, 7.985e-05, 0.0005055, 0.007565, 0.000274, 0.0002769, 0.0006516, 0.0006711,  // variance of a rough bend of one line
1.602e-07, 4.65e-05, 5.003e-05, 0.0005425, 0.008106, 0.05341, 0.001332, 0.01699,  // variance of a bend in the work
5.843e-08, 2.614e-05, 2.283e-05, 2.127e-06, 0.000291, 0.0003793, 0.003659, 0.001069,  // variance of a wander in the work
1.582e-07, 5.422e-06, 4.331e-05, 0.0002956, 0.002419, 0.09545, 0.03445, 0.01878,  // variance of a bend in the level
21.03, 21.14, 11.78, 21.31, 8.01, 4.871, 6.385, 6.829,  // variance of a coefficient's logarithm
1.702, 0.6077, 0.5927, 0.5749, 0.5471, 0.5637, 0.5623, 0.5486,  // variance of a free number
8.144e-06, 0.008651, 0.07834, 0.1132, 0.2219, 0.7583, 1.28, 9.253,  // variance of the overlap of terms
1.021, 1.255, 1.027, 0.9358, 1.207, 1.079, 0.9593, 1.034,  // variance of a jump
0.0001, 5.467e-07, 6.806e-06, 1.601e-05, 0.0002124, 1.454e-05, 4.391e-05, 0.0006639,  // beyond the data, variance of a walk
2.175e-08, 3.93e-05, 2.036e-05, 6.397e-05, 0.0002359, 0.003638, 0.001814, 0.001515,  // beyond the data, variance of a slope
5.463e-08, 9.113e-05, 8.179e-05, 0.002153, 0.00134, 0.003956, 0.3594, 0.00916,  // beyond the data, variance of a slope, where the law is steep
2.199e-07, 0.0003569, 9.364e-05, 0.1285, 0.02956, 0.01671, 1.214, 0.05875,  // beyond the data, variance of a slope, where it is flat
1.924e-08, 0.0002433, 0.00118, 0.0008105, 0.0004705, 0.003088, 0.0005575, 0.07892,  // beyond the data, variance of a slope, where it bends up
1.952e-08, 6.765e-06, 1.439e-05, 0.0006272, 0.0003239, 0.002516, 0.004309, 0.08832,  // beyond the data, variance of a slope, after an event
3.375e-07, 2.948e-05, 3.842e-05, 0.0008932, 0.0004806, 0.0006841, 0.0005976, 0.02182,  // beyond the data, variance of a walk below the data
0.0001, 6.629e-05, 0.000202, 0.04457, 0.0001026, 0.000683, 0.0009229, 0.00308,  // beyond the cores, variance of a walk
4.431e-08, 6.049e-06, 3.74e-06, 3.277e-06, 0.002755, 0.0005387, 0.0007398, 0.005244,  // beyond the cores, variance of a slope
4.571e-08, 0.05772, 0.1126, 0.06756, 0.05854, 0.4093, 0.1184, 0.4386,  // beyond the cores, variance of a slope, where the law is steep
1.843e-07, 2.411e-06, 0.0001014, 6.913e-05, 5.51e-05, 0.0001197, 0.01091, 0.003923,  // beyond the cores, variance of a slope, where it is flat
7.55e-08, 2.324e-05, 3.85e-05, 0.0004937, 0.003195, 0.001382, 0.007456, 0.05477,  // beyond the cores, variance of a slope, where it bends up
4.343e-07, 2.36e-06, 6.461e-05, 0.005259, 0.009726, 0.01154, 0.1857, 1.185,  // beyond the cores, variance of a slope, after an event
5.095e-07, 3.761e-06, 0.0003064, 5.965e-05, 6.55e-05, 0.0003431, 0.001093, 0.02497,  // beyond the cores, variance of a walk below the data
2.242, 2.149, 3.73, 2.055, 2.787, 2.964, 6.785, 2.205,  // degrees of freedom
0.4069, 0.5903, 0.5082, 0.6358, 0.2797, 0.4079, 0.601, 0.4774,  // inflation
0.962, 1.415, 1.37, 2.098, 1.475, 1.412, 1.866, 1.173,  // skew
0, -0.04399, -0.04304, -0.0404, -0.03266, -0.0176, -0.03473, -0.05503,  // drift at once
0, 0.1612, 0.1497, 0.1612, 0.1807, 0.1591, 0.157, 0.1506,  // drift at a slope of -1
0, 0.08223, 0.05367, 0.0798, 0.1546, 0.09712, 0.06176, 0.1084,  // drift at a slope of 0
0, 0.06695, 0.06526, 0.08318, 0.1913, 0.1382, 0.08939, 0.1308,  // drift at a slope of 1/2
0, 0.03419, -0.01046, -0.002002, 0.02342, 0.0392, 0.001446, 0.006079,  // drift at a slope of 1
0, 0.0319, 0.05271, 0.04291, 0.05912, 0.05266, 0.02784, 0.001984,  // drift at a slope of 2
0, 0.2134, 0.1747, 0.2361, 0.2416, 0.2091, 0.1906, 0.1887,  // drift at a slope of 3
0, 0.01702, 0.01483, 0.01757, 0.01733, 0.01846, 0.01686, 0.01833,  // drift at a slope of 5
0, -0.1362, -0.1926, 0.006223, -0.3933, -0.1629, -0.1428, -0.1644,  // drift per rise of the slope
0, 0.05123, -0.02623, 0.09185, -0.3056, -0.02239, -0.05948, -0.1022,  // drift per steep rise of the slope
0, -0.111, -0.1176, -0.1018, -0.1098, -0.154, -0.109, -0.09717,  // drift per fall of the slope
0, 0.03384, -0.07451, 0.09857, -0.2605, -0.009336, -0.04463, -0.1278,  // drift per rise past the next whole slope
0, 0.02732, 0.04786, 0.05433, 0.0303, -0.006165, -0.03646, -0.03023,  // drift along cores at once
0, 0.02767, 0.1529, 0.147, 0.2666, 0.05742, 0.02607, 0.09446,  // drift along cores at a slope of -1
0, 0.01028, -0.03117, -0.002461, -0.02051, 0.01924, -0.1025, -0.06675,  // drift along cores at a slope of 0
0, -0.08941, -0.1124, -0.1003, -0.1369, -0.08742, -0.09026, -0.1202,  // drift along cores at a slope of 1/2
0, 0.007886, 0.0003149, -0.02117, 0.006548, -0.06863, -0.02568, -0.0681,  // drift along cores at a slope of 1
0, -0.1841, -0.1844, -0.1824, -0.1862, -0.1905, -0.1908, -0.2152,  // drift along cores at a slope of 2
0, -0.0007577, -0.001277, -0.001496, -0.005938, -0.001178, 0.001448, 0.001179,  // drift along cores at a slope of 3
0, 0.05075, 0.05133, 0.05087, 0.051, 0.05233, 0.0552, 0.05809,  // drift along cores at a slope of 5
0, 0.03554, 0.03631, -0.06014, -0.2558, -0.3423, -0.3227, -0.3435,  // drift along cores per rise of the slope
0, -0.364, -0.4134, -0.3213, -0.5114, -0.4376, -0.381, -0.4286,  // drift along cores per steep rise of the slope
0, 0.1491, 0.1297, 0.1613, 0.2035, 0.231, 0.1975, 0.1491,  // drift along cores per fall of the slope
0, -0.1977, -0.2678, -0.1003, -0.2674, -0.2305, -0.1698, -0.1568,  // drift along cores per rise past the next whole slope
0, 0.08137, 0.0796, 0.08897, 0.08844, 0.08693, 0.08305, 0.07563,  // drift after a step
-0.1483, -0.3016, -0.234, -0.4165, 0.2131, 0.5447, 0.8772, 0.5222,  // log odds of the kind, given any law
0.575, -0.8366, -0.2708, -0.5488, -0.4359, -0.0829, 0.4632, 0.7169,  // log odds of the kind, given a second term
-0.4696, -0.02739, 0.2798, -0.3409, 0.4753, 0.6094, -0.1599, 0.493,  // log odds of the kind, given a third term
-0.7766, 0.2588, 0.4442, 0.4968, 0.3826, 0.3592, 0.4952, 0.3357,  // log odds of the kind, given an event
-0.2016, 0.7003, -0.4953, -0.02229, 0.4608, -0.006807, 0.1915, 0.461,  // log odds of the kind, given runs that were not repeated
0.272, -0.6863, -0.1692, -0.1739, -0.0918, -0.1516, 0.6678, 1.051,  // log odds of the kind, given an uncommon factor
-0.1525, -0.5853, 0.1869, 0.05613, 0.0633, 0.1984, 0.7085, -0.05353,  // log odds of the kind, given a slope that is still to rise by 1
-0.3823, -0.5696, -0.3977, 0.1812, -0.04417, -0.3537, -0.432, -0.241,  // log odds of the kind, given the same along cores
0.05666, -0.03694, -0.09757, 0.5058, -0.08295, -0.089, -0.04894, -0.06854,  // log odds of the kind, given the same, where a law is confirmed
0.6835, -1.032, -0.1229, -0.7554, -0.9835, 0.2096, -0.1629, -0.2849,  // log odds of the kind, given a law that is confirmed
4.874, 0.5169, 0.5155, 0.5185, 0.5361, 0.5758, 0.5545, 0.6215,  // log odds of the kind, given a last regime that has settled
-2.185, -0.4253, -0.3513, -0.3262, -0.02562, -0.1224, -0.3985, -0.387,  // log odds of the kind, given a late term
-0.02866,  // log odds of x
-1.516,  // log odds of 1/x
-1.055,  // log odds of x^2
-1.694,  // log odds of x^3
-1.064,  // log odds of x log x
-0.8579,  // log odds of log x
-1.184,  // log odds of x^(1/2)
-2.199,  // log odds of x^(3/2)
-2.918,  // log odds of x^(-1/2)
-2.653,  // log odds of x^4
-2.79,  // log odds of x^(-2/3)
-2.169,  // log odds of x^(2/3)
-1.786,  // log odds of x^(1/3)
-2.788,  // log odds of x^(4/3)
-2.149,  // log odds of x^(5/2)
-1.843,  // log odds of x^2 log x
-1.761,  // log odds of log^2 x
-3.781,  // log odds of log x / x
0.3361,  // log odds of 1/x^2
-3.761,  // log odds of another fraction
-3.697,  // log odds of another power with a logarithm
-4.8,  // log odds of another falling power
-5.148,  // log odds of a high power
-4.344,  // log odds of a free power
-1.756,  // log odds of an exponential with a whole base
-7.037,  // log odds of another exponential
-3.542,  // log odds of a plateau
-0.9819,  // log odds, along cores, of x
-0.1839,  // log odds, along cores, of 1/x
-2.024,  // log odds, along cores, of x^2
-2.881,  // log odds, along cores, of x^3
-2.43,  // log odds, along cores, of x log x
-0.7571,  // log odds, along cores, of log x
-2.886,  // log odds, along cores, of x^(1/2)
-2.884,  // log odds, along cores, of x^(3/2)
-2.274,  // log odds, along cores, of x^(-1/2)
-2.403,  // log odds, along cores, of x^4
-1.74,  // log odds, along cores, of x^(-2/3)
-2.719,  // log odds, along cores, of x^(2/3)
-2.85,  // log odds, along cores, of x^(1/3)
-3.294,  // log odds, along cores, of x^(4/3)
-3.39,  // log odds, along cores, of x^(5/2)
-3.405,  // log odds, along cores, of x^2 log x
-1.669,  // log odds, along cores, of log^2 x
-0.8991,  // log odds, along cores, of log x / x
-3.201,  // log odds, along cores, of 1/x^2
-3.838,  // log odds, along cores, of another fraction
-4.786,  // log odds, along cores, of another power with a logarithm
-5.825,  // log odds, along cores, of another falling power
-3.739,  // log odds, along cores, of a high power
-4.662,  // log odds, along cores, of a free power
-3.989,  // log odds, along cores, of an exponential with a whole base
-4.958,  // log odds, along cores, of another exponential
-4.623,  // log odds, along cores, of a plateau
-0.4814,  // log odds of a term
-0.957,  // log odds of a term after the second
0.2223,  // log odds of a constant
-1.632,  // log odds of a negative constant
-2.289,  // log odds of a negative term
-2.114,  // log odds of a term that is faint everywhere
-0.3755,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
0.08023,  // log odds of a parameter without effect
-0.2026,  // log odds of a factor in a further term
-0.1449,  // log odds of a further factor of one parameter
0.04391,  // log odds of a further factor in one term
-0.1379,  // log odds of a term with all parameters
-2.828,  // log odds of a change of regime
0.4216,  // log odds of a term of an earlier regime
-1.003,  // log odds of a short last regime
-1.702,  // log odds of a knee
-2.278,  // log odds of an outlier at the edge
-2.086,  // log odds of a large outlier
0.003462,  // log odds of a fast outlier
0.6082,  // log odds of a repeated outlier
-3.409,  // log odds of a step at the last value
0.05228,  // log odds of a large step
-0.4594,  // log odds of a fast step
0.6332,  // temperature
-0.2916,  // temperature's power
0.1464,  // log temperature of a confirmed law
-1.986,  // siblings' log affinity
0.6396,  // siblings' power for laws
0.5706,  // siblings' power for kinds
1.04,  // widening
},
// The prior for several parameters.
{
0.9017, 0.3102, 0.157, 0.2273, 0.1932, 0.3384, 0.1387, 0.182,  // variance of the noise that repetitions show
2.19e-07, 4.247e-06, 1.075e-06, 6.826e-05, 2.817e-05, 0.002422, 0.0004225, 0.0006061,  // variance of the noise of single runs
0.7145, 0.002397, 0.003936, 0.005229, 0.001862, 0.003337, 0.002929, 0.003439,  // variance of the noise that the residuals show
0.09104, 4.103, 2.767, 1.581, 0.9901, 1.924, 3.887, 1.639,  // variance of rounding to the timer's ticks
0.04457, 0.01545, 0.4313, 0.03141, 0.0334, 0.07028, 0.02942, 0.006564,  // variance of a spike
1.403e-06, 1.236e-06, 1.966e-05, 3.422e-05, 6.975e-05, 5.319e-05, 0.0001063, 0.01128,  // variance of jitter from point to point
3.717e-06, 8.428e-07, 0.0006623, 1.201e-05, 1.556e-05, 0.0001462, 0.0002742, 0.0001719,  // variance of jitter at small values
0.0008795, 0.007823, 0.01875, 0.03235, 0.007823, 0.002209, 0.004097, 0.006852,  // variance of rough jitter
3.956, 2.095, 1.811, 2.238, 2.587, 2.714, 1.915, 1.866,  // variance of the misfit of an earlier regime
6.173e-08, 2.202e-08, 2.024e-05, 2.65e-05, 0.0004285, 6.526e-05, 0.0004729, 0.0005458,  // variance of a wander that returns
2.9e-09, 4.483e-07, 2.287e-05, 2.552e-05, 2.43e-05, 0.0002885, 0.0005545, 0.0007759,  // variance of a random walk
1.968e-07, 6.864e-06, 5.826e-06, 9.203e-07, 0.0002116, 0.0001641, 0.0009074, 0.0003019,  // variance of a bend
1.942e-08, 0.0009648, 0.0006806, 7.62e-05, 0.02149, 0.005827, 0.8323, 0.1622,  // variance of a wide bend
5.923e-08, 0.0004639, 0.0006413, 0.0004609, 2.926e-05, 0.002361, 0.1664, 0.03183,  // variance of a slope
4.74e-08, 3.62e-06, 8.101e-06, 8.238e-05, 0.0004619, 8.105e-05, 0.001054, 0.001306,  // variance of a bend at small values
3.858e-09, 1.611e-06, 1.581e-05, 0.0001001, 0.0002317, 0.003891, 0.0001367, 0.0002351,  // variance of a walk at small values
0.0002349, 0.005034, 0.00313, 0.003574, 0.007226, 0.003813, 0.02181, 0.003467,  // variance of a rough wander
8.307e-05, 0.02932, 0.004114, 0.02901, 0.1553, 0.01697, 0.03301, 0.4695,  // variance of a rough bend
0.000266, 0.002566, 0.002483, 0.000912, 0.0007458, 0.000893, 0.007015, 0.001769,  // variance of a rough walk
1.168e-05, 0.04855, 0.015, 0.06017, 0.005615, 0.002596, 0.04627, 0.005836,  // variance of a rough walk of the slope
3.587e-08, 3.755e-06, 2.149e-05, 1.255e-05, 5.684e-05, 2.434e-05, 0.0009735, 0.0004964,  // variance of a local wander
2.324e-07, 7.691e-07, 1.241e-05, 8.721e-06, 1.312e-05, 0.000123, 9.339e-05, 0.001654,  // variance of a local walk
2.722e-07, 2.772e-05, 3.518e-06, 2.299e-05, 0.0002355, 0.0001237, 0.0005445, 0.03709,  // variance of a local bend
4.741e-08, 1.09e-07, 6.744e-07, 3.021e-06, 4.753e-06, 2.532e-05, 1.664e-05, 0.0002823,  // variance of a local wide bend
1.165e-07, 1.023e-07, 1.789e-05, 1.876e-06, 1.393e-05, 0.0001612, 0.000361, 0.0005872,  // variance of a local slope
9.99e-09, 7.884e-07, 1.389e-06, 6.135e-06, 4.027e-06, 3.915e-05, 3.746e-05, 0.0002114,  // variance of a local bend at small values
1.371e-07, 6.536e-06, 1.719e-07, 1.293e-06, 3.436e-05, 8.246e-05, 0.0002033, 3.305e-05,  // variance of a local walk at small values
0.0001321, 0.08125, 0.05034, 0.1438, 0.315, 0.008026, 0.05438, 0.01914,  // variance of a local rough wander
1.489e-05, 0.0003119, 0.0003387, 0.0006998, 0.0005143, 0.001394, 0.001132, 0.001467,  // variance of a local rough bend
0.0001748, 0.004192, 0.002878, 0.001485, 0.0005021, 0.001929, 0.001326, 0.001141,  // variance of a local rough walk
3.049e-05, 5.663e-05, 0.0002818, 0.0001448, 2.4e-05, 0.0001469, 0.0001846, 0.0001378,  // variance of a local rough walk of the slope
1.335e-07, 1.965e-07, 3.604e-06, 2.88e-06, 1.877e-06, 5.318e-05, 8.894e-06, 0.000311,  // variance of a walk of one line
2.292e-08, 4.583e-08, 1.328e-06, 1.335e-06, 2.604e-06, 1.518e-05, 0.0002447, 1.72e-05,  // variance of a slope of one line
0.0001045, 0.00138, 0.000694, 0.0009788, 0.002084, 0.001558, 0.001942, 0.002383,  // variance of a rough wander of one line
2.023e-05, 5.394e-05, 0.0003516, 0.005126, 0.0001845, 0.0001898, 0.0004395, 0.0004591,  // variance of a rough bend of one line
1.576e-07, 4.047e-05, 4.317e-05, 0.0004675, 0.006807, 0.04728, 0.001149, 0.01475,  // variance of a bend in the work
5.814e-08, 2.278e-05, 1.947e-05, 1.815e-06, 0.0002471, 0.0003237, 0.003075, 0.0009103,  // variance of a wander in the work
1.573e-07, 4.989e-06, 3.985e-05, 0.0002725, 0.002214, 0.08955, 0.03037, 0.01721,  // variance of a bend in the level
21.64, 16.88, 10.66, 17.62, 6.513, 4.045, 5.525, 5.823,  // variance of a coefficient's logarithm
1.63, 0.6477, 0.6305, 0.6115, 0.5825, 0.5999, 0.6015, 0.5834,  // variance of a free number
8.087e-06, 0.00597, 0.05509, 0.07984, 0.1529, 0.5203, 0.9142, 6.384,  // variance of the overlap of terms
1.063, 1.171, 0.9647, 0.8822, 1.128, 1.012, 0.9031, 0.9701,  // variance of a jump
0.0001, 5.187e-07, 6.463e-06, 1.521e-05, 0.000201, 1.38e-05, 4.17e-05, 0.00063,  // beyond the data, variance of a walk
2.161e-08, 1.919e-05, 1.035e-05, 3.253e-05, 0.0001206, 0.001731, 0.0009224, 0.000771,  // beyond the data, variance of a slope
5.429e-08, 9.523e-05, 8.553e-05, 0.002311, 0.0014, 0.003832, 0.3797, 0.009561,  // beyond the data, variance of a slope, where the law is steep
2.123e-07, 0.0002364, 6.989e-05, 0.09504, 0.02274, 0.01287, 0.8535, 0.04511,  // beyond the data, variance of a slope, where it is flat
1.922e-08, 0.0002523, 0.001229, 0.000839, 0.0004927, 0.003169, 0.0005796, 0.08234,  // beyond the data, variance of a slope, where it bends up
1.952e-08, 6.903e-06, 1.469e-05, 0.0006423, 0.0003343, 0.002552, 0.004398, 0.08977,  // beyond the data, variance of a slope, after an event
3.375e-07, 2.779e-05, 3.623e-05, 0.0008416, 0.0004519, 0.0006451, 0.0005634, 0.02051,  // beyond the data, variance of a walk below the data
0.0001, 9.563e-05, 0.0003025, 0.06859, 0.000151, 0.001024, 0.001367, 0.004587,  // beyond the cores, variance of a walk
4.487e-08, 3.681e-06, 2.3e-06, 2.019e-06, 0.001519, 0.0003369, 0.0004537, 0.003377,  // beyond the cores, variance of a slope
4.604e-08, 0.0431, 0.08369, 0.0503, 0.04396, 0.3054, 0.09007, 0.3222,  // beyond the cores, variance of a slope, where the law is steep
1.889e-07, 2.332e-06, 9.763e-05, 6.722e-05, 5.356e-05, 0.0001168, 0.0104, 0.003942,  // beyond the cores, variance of a slope, where it is flat
7.569e-08, 2.309e-05, 3.823e-05, 0.0004901, 0.003172, 0.001371, 0.0074, 0.05464,  // beyond the cores, variance of a slope, where it bends up
4.423e-07, 1.802e-06, 4.933e-05, 0.004001, 0.007451, 0.008782, 0.142, 0.8925,  // beyond the cores, variance of a slope, after an event
5.096e-07, 4.893e-06, 0.0003995, 7.76e-05, 8.526e-05, 0.0004463, 0.001425, 0.03378,  // beyond the cores, variance of a walk below the data
2.843, 1.177, 2.027, 1.139, 1.526, 1.63, 3.75, 1.292,  // degrees of freedom
0.4105, 0.4906, 0.4238, 0.5328, 0.2322, 0.3393, 0.505, 0.3956,  // inflation
0.971, 1.344, 1.319, 2.026, 1.421, 1.357, 1.788, 1.137,  // skew
0, -0.07497, -0.06794, -0.06718, -0.05848, -0.05078, -0.06288, -0.08295,  // drift at once
0, 0.1714, 0.1584, 0.1714, 0.1914, 0.169, 0.1669, 0.1602,  // drift at a slope of -1
0, 0.1007, 0.08212, 0.1064, 0.183, 0.1197, 0.08733, 0.1344,  // drift at a slope of 0
0, 0.08028, 0.08159, 0.09903, 0.2105, 0.1553, 0.1056, 0.1472,  // drift at a slope of 1/2
0, 0.06527, 0.02493, 0.03084, 0.05979, 0.07043, 0.03306, 0.03992,  // drift at a slope of 1
0, 0.02235, 0.04566, 0.03498, 0.05064, 0.04253, 0.01983, -0.006333,  // drift at a slope of 2
0, 0.2071, 0.1684, 0.2304, 0.2353, 0.2029, 0.1845, 0.1825,  // drift at a slope of 3
0, 0.01716, 0.01497, 0.01777, 0.01747, 0.0186, 0.017, 0.01847,  // drift at a slope of 5
0, -0.1042, -0.1399, 0.06241, -0.3585, -0.1046, -0.09713, -0.1152,  // drift per rise of the slope
0, 0.03814, -0.03735, 0.0859, -0.3386, -0.03117, -0.07272, -0.1133,  // drift per steep rise of the slope
0, -0.1091, -0.1156, -0.1007, -0.1099, -0.154, -0.108, -0.09702,  // drift per fall of the slope
0, 0.03791, -0.05945, 0.1163, -0.271, 0.01359, -0.03347, -0.1143,  // drift per rise past the next whole slope
0, 0.006722, 0.03843, 0.04264, 0.0203, -0.01813, -0.04858, -0.04426,  // drift along cores at once
0, 0.03317, 0.147, 0.1473, 0.2637, 0.0608, 0.03004, 0.09843,  // drift along cores at a slope of -1
0, 0.01256, -0.01953, 0.004998, -0.01577, 0.02464, -0.09281, -0.06145,  // drift along cores at a slope of 0
0, -0.07681, -0.09853, -0.08785, -0.1213, -0.07557, -0.07866, -0.1078,  // drift along cores at a slope of 1/2
0, -0.01345, -0.02352, -0.04433, -0.01685, -0.09407, -0.04973, -0.09225,  // drift along cores at a slope of 1
0, -0.187, -0.1872, -0.1851, -0.1891, -0.1932, -0.1934, -0.2179,  // drift along cores at a slope of 2
0, -0.005315, -0.005867, -0.006054, -0.01047, -0.005876, -0.003342, -0.003835,  // drift along cores at a slope of 3
0, 0.04603, 0.04658, 0.04614, 0.04626, 0.04752, 0.05021, 0.05293,  // drift along cores at a slope of 5
0, 0.07433, 0.07557, -0.01476, -0.2007, -0.2886, -0.2719, -0.2852,  // drift along cores per rise of the slope
0, -0.3066, -0.3514, -0.2611, -0.4434, -0.3756, -0.3209, -0.3662,  // drift along cores per steep rise of the slope
0, 0.1186, 0.1007, 0.13, 0.177, 0.194, 0.1629, 0.1131,  // drift along cores per fall of the slope
0, -0.1748, -0.2417, -0.07526, -0.2332, -0.2049, -0.1468, -0.1328,  // drift along cores per rise past the next whole slope
0, 0.07395, 0.0723, 0.08141, 0.0808, 0.07948, 0.07557, 0.06819,  // drift after a step
-0.09688, -0.3077, -0.3297, -0.4218, 0.1709, 0.5127, 0.8217, 0.4808,  // log odds of the kind, given any law
0.1693, -0.6345, -0.1167, -0.3766, -0.2741, 0.1234, 0.5836, 0.8397,  // log odds of the kind, given a second term
-0.3715, 0.1162, 0.3975, -0.2254, 0.6138, 0.7498, -0.02779, 0.6096,  // log odds of the kind, given a third term
-0.7949, 0.3391, 0.5194, 0.5708, 0.4658, 0.4334, 0.5632, 0.4047,  // log odds of the kind, given an event
-0.1887, 0.6927, -0.478, -0.0271, 0.4611, -0.02371, 0.1772, 0.4149,  // log odds of the kind, given runs that were not repeated
0.1611, -0.6776, -0.1538, -0.1679, -0.06595, -0.1397, 0.6296, 0.9911,  // log odds of the kind, given an uncommon factor
-0.2641, -0.3823, 0.3924, 0.2738, 0.2959, 0.4389, 0.9176, 0.1546,  // log odds of the kind, given a slope that is still to rise by 1
-0.3311, -0.4525, -0.2982, 0.2991, 0.04824, -0.2443, -0.3282, -0.1381,  // log odds of the kind, given the same along cores
-0.321, 0.2898, 0.2128, 0.8368, 0.2305, 0.2237, 0.2763, 0.2541,  // log odds of the kind, given the same, where a law is confirmed
0.5485, -0.8878, -0.08679, -0.6238, -0.8563, 0.3301, -0.03373, -0.1581,  // log odds of the kind, given a law that is confirmed
4.933, 0.4767, 0.4754, 0.4784, 0.496, 0.5356, 0.5127, 0.5776,  // log odds of the kind, given a last regime that has settled
-2.101, -0.4235, -0.3538, -0.3233, -0.03417, -0.1171, -0.4057, -0.3713,  // log odds of the kind, given a late term
-0.2341,  // log odds of x
-1.678,  // log odds of 1/x
-1.137,  // log odds of x^2
-1.864,  // log odds of x^3
-1.11,  // log odds of x log x
-0.894,  // log odds of log x
-1.045,  // log odds of x^(1/2)
-2.114,  // log odds of x^(3/2)
-2.932,  // log odds of x^(-1/2)
-2.653,  // log odds of x^4
-2.799,  // log odds of x^(-2/3)
-2.066,  // log odds of x^(2/3)
-1.706,  // log odds of x^(1/3)
-2.728,  // log odds of x^(4/3)
-2.033,  // log odds of x^(5/2)
-1.772,  // log odds of x^2 log x
-1.62,  // log odds of log^2 x
-3.787,  // log odds of log x / x
0.3432,  // log odds of 1/x^2
-3.758,  // log odds of another fraction
-3.675,  // log odds of another power with a logarithm
-4.768,  // log odds of another falling power
-5.148,  // log odds of a high power
-4.347,  // log odds of a free power
-1.756,  // log odds of an exponential with a whole base
-7.04,  // log odds of another exponential
-3.555,  // log odds of a plateau
-0.7914,  // log odds, along cores, of x
-0.1912,  // log odds, along cores, of 1/x
-2.009,  // log odds, along cores, of x^2
-2.87,  // log odds, along cores, of x^3
-2.334,  // log odds, along cores, of x log x
-0.8569,  // log odds, along cores, of log x
-2.737,  // log odds, along cores, of x^(1/2)
-2.734,  // log odds, along cores, of x^(3/2)
-2.121,  // log odds, along cores, of x^(-1/2)
-2.381,  // log odds, along cores, of x^4
-1.945,  // log odds, along cores, of x^(-2/3)
-2.717,  // log odds, along cores, of x^(2/3)
-2.809,  // log odds, along cores, of x^(1/3)
-3.242,  // log odds, along cores, of x^(4/3)
-3.344,  // log odds, along cores, of x^(5/2)
-3.406,  // log odds, along cores, of x^2 log x
-1.729,  // log odds, along cores, of log^2 x
-1.285,  // log odds, along cores, of log x / x
-3.186,  // log odds, along cores, of 1/x^2
-3.966,  // log odds, along cores, of another fraction
-4.672,  // log odds, along cores, of another power with a logarithm
-5.749,  // log odds, along cores, of another falling power
-3.754,  // log odds, along cores, of a high power
-4.62,  // log odds, along cores, of a free power
-3.991,  // log odds, along cores, of an exponential with a whole base
-5.135,  // log odds, along cores, of another exponential
-4.587,  // log odds, along cores, of a plateau
-0.3924,  // log odds of a term
-0.3459,  // log odds of a term after the second
0.2874,  // log odds of a constant
-1.781,  // log odds of a negative constant
-2.343,  // log odds of a negative term
-2.021,  // log odds of a term that is faint everywhere
-0.2412,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.252,  // log odds of a parameter without effect
-0.1024,  // log odds of a factor in a further term
-0.04835,  // log odds of a further factor of one parameter
0.4671,  // log odds of a further factor in one term
-0.1584,  // log odds of a term with all parameters
-2.673,  // log odds of a change of regime
0.6173,  // log odds of a term of an earlier regime
-0.9078,  // log odds of a short last regime
-1.653,  // log odds of a knee
-2.158,  // log odds of an outlier at the edge
-2.015,  // log odds of a large outlier
-0.0006279,  // log odds of a fast outlier
0.6534,  // log odds of a repeated outlier
-3.379,  // log odds of a step at the last value
0.03464,  // log odds of a large step
-0.4511,  // log odds of a fast step
0.6097,  // temperature
-0.3414,  // temperature's power
0.0648,  // log temperature of a confirmed law
-1.798,  // siblings' log affinity
0.6866,  // siblings' power for laws
0.5174,  // siblings' power for kinds
1.04,  // widening
},
// The prior for several, of which one counts cores.
{
1.009, 0.2769, 0.146, 0.2144, 0.1654, 0.3135, 0.1328, 0.1678,  // variance of the noise that repetitions show
2.164e-07, 4.171e-06, 9.862e-07, 5.975e-05, 2.531e-05, 0.002238, 0.0003836, 0.0005577,  // variance of the noise of single runs
0.5637, 0.002845, 0.004471, 0.005943, 0.002104, 0.003825, 0.003317, 0.003999,  // variance of the noise that the residuals show
0.09021, 3.64, 2.418, 1.388, 0.8409, 1.675, 3.428, 1.427,  // variance of rounding to the timer's ticks
0.02797, 0.0137, 0.4032, 0.02774, 0.02962, 0.06058, 0.02491, 0.005641,  // variance of a spike
1.321e-06, 1.19e-06, 1.858e-05, 3.274e-05, 6.201e-05, 5.03e-05, 0.0001005, 0.012,  // variance of jitter from point to point
2.189e-06, 1.6e-06, 0.001293, 2.233e-05, 2.853e-05, 0.0002579, 0.0004983, 0.0003193,  // variance of jitter at small values
0.0008688, 0.008561, 0.02026, 0.03527, 0.008345, 0.002366, 0.004371, 0.007375,  // variance of rough jitter
3.956, 2.095, 1.811, 2.238, 2.587, 2.714, 1.915, 1.866,  // variance of the misfit of an earlier regime
6.138e-08, 2.377e-08, 2.181e-05, 2.855e-05, 0.0004796, 7.063e-05, 0.0005071, 0.0005895,  // variance of a wander that returns
2.9e-09, 4.543e-07, 2.316e-05, 2.583e-05, 2.466e-05, 0.0002938, 0.0005602, 0.0007863,  // variance of a random walk
1.969e-07, 7.104e-06, 6.007e-06, 9.489e-07, 0.0002192, 0.0001692, 0.0009347, 0.0003113,  // variance of a bend
1.942e-08, 0.001299, 0.0008565, 9.34e-05, 0.02546, 0.007357, 0.9647, 0.1898,  // variance of a wide bend
5.927e-08, 0.0003367, 0.0004841, 0.0003363, 2.157e-05, 0.001756, 0.1216, 0.02241,  // variance of a slope
4.699e-08, 3.709e-06, 8.291e-06, 8.466e-05, 0.0004758, 8.289e-05, 0.001078, 0.001336,  // variance of a bend at small values
3.854e-09, 3.506e-06, 3.427e-05, 0.000217, 0.000521, 0.009211, 0.0002959, 0.0005078,  // variance of a walk at small values
0.0002304, 0.00461, 0.002887, 0.003277, 0.006712, 0.003545, 0.01953, 0.003169,  // variance of a rough wander
7.734e-05, 0.0156, 0.002495, 0.01747, 0.08964, 0.01021, 0.01765, 0.2517,  // variance of a rough bend
0.0002663, 0.002407, 0.002329, 0.000854, 0.0007001, 0.0008374, 0.00649, 0.001653,  // variance of a rough walk
1.165e-05, 0.04422, 0.01356, 0.0531, 0.005044, 0.00234, 0.04267, 0.005302,  // variance of a rough walk of the slope
3.584e-08, 3.472e-06, 1.943e-05, 1.133e-05, 5.122e-05, 2.207e-05, 0.0008907, 0.0004503,  // variance of a local wander
2.352e-07, 7.425e-07, 1.195e-05, 8.355e-06, 1.261e-05, 0.0001182, 9.008e-05, 0.001584,  // variance of a local walk
2.765e-07, 1.941e-05, 2.376e-06, 1.546e-05, 0.0001564, 8.344e-05, 0.0003698, 0.02372,  // variance of a local bend
4.884e-08, 1.002e-07, 6.189e-07, 2.755e-06, 4.374e-06, 2.333e-05, 1.526e-05, 0.0002588,  // variance of a local wide bend
1.178e-07, 1.097e-07, 1.92e-05, 2.008e-06, 1.496e-05, 0.0001725, 0.0003929, 0.0006255,  // variance of a local slope
9.983e-09, 8.674e-07, 1.521e-06, 6.763e-06, 4.421e-06, 4.266e-05, 4.1e-05, 0.0002298,  // variance of a local bend at small values
1.357e-07, 1.012e-05, 2.526e-07, 1.889e-06, 5.108e-05, 0.0001203, 0.0003011, 4.849e-05,  // variance of a local walk at small values
0.0001316, 0.06611, 0.04299, 0.113, 0.2549, 0.006566, 0.04235, 0.01509,  // variance of a local rough wander
1.43e-05, 0.0002671, 0.0002922, 0.0006037, 0.0004461, 0.001195, 0.0009899, 0.001263,  // variance of a local rough bend
0.0001765, 0.004505, 0.003032, 0.001582, 0.0005336, 0.002076, 0.001414, 0.001217,  // variance of a local rough walk
3.013e-05, 5.396e-05, 0.0002652, 0.0001373, 2.303e-05, 0.0001426, 0.0001734, 0.0001303,  // variance of a local rough walk of the slope
1.34e-07, 1.984e-07, 3.631e-06, 2.885e-06, 1.888e-06, 5.359e-05, 8.955e-06, 0.0003121,  // variance of a walk of one line
2.299e-08, 4.643e-08, 1.346e-06, 1.346e-06, 2.645e-06, 1.535e-05, 0.0002504, 1.739e-05,  // variance of a slope of one line
0.0001046, 0.001383, 0.0006969, 0.0009806, 0.002089, 0.001556, 0.001937, 0.002396,  // variance of a rough wander of one line
1.828e-05, 6.382e-05, 0.0004064, 0.006354, 0.0002207, 0.0002274, 0.0005313, 0.0005571,  // variance of a rough bend of one line
1.588e-07, 7.137e-05, 7.745e-05, 0.0008058, 0.0133, 0.08665, 0.002081, 0.02518,  // variance of a bend in the work
5.815e-08, 2.439e-05, 2.106e-05, 1.963e-06, 0.0002692, 0.0003498, 0.003375, 0.0009832,  // variance of a wander in the work
1.578e-07, 6.605e-06, 5.281e-05, 0.0003552, 0.002989, 0.1115, 0.04558, 0.0218,  // variance of a bend in the level
26.95, 17.05, 10.93, 18.22, 6.62, 4.123, 5.602, 5.592,  // variance of a coefficient's logarithm
1.641, 0.6467, 0.6299, 0.6112, 0.5818, 0.5992, 0.6008, 0.5827,  // variance of a free number
8.051e-06, 0.00575, 0.05285, 0.07738, 0.146, 0.5001, 0.8621, 5.983,  // variance of the overlap of terms
1.073, 1.146, 0.9449, 0.8645, 1.1, 0.9909, 0.8858, 0.9517,  // variance of a jump
0.0001, 5.205e-07, 6.48e-06, 1.525e-05, 0.0002015, 1.384e-05, 4.18e-05, 0.000632,  // beyond the data, variance of a walk
2.167e-08, 3.876e-05, 2.003e-05, 6.289e-05, 0.0002313, 0.003536, 0.001783, 0.001492,  // beyond the data, variance of a slope
5.459e-08, 7.722e-05, 6.906e-05, 0.001813, 0.001161, 0.003368, 0.2828, 0.007716,  // beyond the data, variance of a slope, where the law is steep
2.149e-07, 0.00044, 0.0001149, 0.1592, 0.03544, 0.02086, 1.468, 0.07304,  // beyond the data, variance of a slope, where it is flat
1.923e-08, 0.0002627, 0.001275, 0.000872, 0.00051, 0.003332, 0.0006008, 0.08449,  // beyond the data, variance of a slope, where it bends up
1.952e-08, 6.328e-06, 1.346e-05, 0.0005866, 0.0003031, 0.002354, 0.00403, 0.08197,  // beyond the data, variance of a slope, after an event
3.375e-07, 2.811e-05, 3.663e-05, 0.0008492, 0.0004586, 0.0006524, 0.0005698, 0.02077,  // beyond the data, variance of a walk below the data
0.0001, 0.0001422, 0.0004593, 0.1147, 0.0002238, 0.001475, 0.002056, 0.007084,  // beyond the cores, variance of a walk
4.456e-08, 1.99e-06, 1.243e-06, 1.091e-06, 0.0007496, 0.0001814, 0.0002451, 0.001843,  // beyond the cores, variance of a slope
4.603e-08, 0.06327, 0.1232, 0.07399, 0.06576, 0.4765, 0.1307, 0.5101,  // beyond the cores, variance of a slope, where the law is steep
1.854e-07, 2.14e-06, 8.942e-05, 6.169e-05, 4.9e-05, 0.0001071, 0.009479, 0.003649,  // beyond the cores, variance of a slope, where it is flat
7.557e-08, 2.152e-05, 3.563e-05, 0.0004572, 0.002966, 0.001278, 0.006898, 0.05091,  // beyond the cores, variance of a slope, where it bends up
4.423e-07, 1.904e-06, 5.214e-05, 0.004228, 0.00802, 0.009276, 0.1501, 0.9414,  // beyond the cores, variance of a slope, after an event
5.096e-07, 5.68e-06, 0.0004639, 9.009e-05, 9.915e-05, 0.0005191, 0.001654, 0.03961,  // beyond the cores, variance of a walk below the data
3.3, 1.765, 2.965, 1.649, 2.182, 2.385, 5.414, 1.84,  // degrees of freedom
0.3912, 0.4872, 0.4201, 0.5264, 0.2278, 0.3389, 0.4874, 0.3938,  // inflation
0.9699, 1.176, 1.156, 1.778, 1.244, 1.203, 1.549, 0.9735,  // skew
0, -0.03373, -0.02956, -0.02786, -0.02073, -0.002687, -0.02239, -0.04146,  // drift at once
0, 0.1579, 0.1465, 0.158, 0.1774, 0.1559, 0.1538, 0.1474,  // drift at a slope of -1
0, 0.1191, 0.09111, 0.1178, 0.1943, 0.1382, 0.09926, 0.1477,  // drift at a slope of 0
0, 0.07976, 0.07945, 0.0968, 0.207, 0.1522, 0.1031, 0.1451,  // drift at a slope of 1/2
0, 0.003217, -0.03832, -0.03147, -0.008996, 0.009582, -0.02846, -0.02631,  // drift at a slope of 1
0, 0.04045, 0.05954, 0.05127, 0.06727, 0.06014, 0.0354, 0.009678,  // drift at a slope of 2
0, 0.2377, 0.1991, 0.2611, 0.2688, 0.2332, 0.2153, 0.2138,  // drift at a slope of 3
0, 0.01765, 0.01546, 0.0182, 0.01805, 0.01912, 0.0175, 0.01904,  // drift at a slope of 5
0, -0.1792, -0.236, -0.03231, -0.4338, -0.2045, -0.1862, -0.2106,  // drift per rise of the slope
0, 0.1215, 0.04229, 0.1649, -0.2305, 0.04652, 0.008016, -0.03656,  // drift per steep rise of the slope
0, -0.08667, -0.08953, -0.07332, -0.08044, -0.1254, -0.08055, -0.0682,  // drift per fall of the slope
0, 0.08682, -0.02445, 0.1536, -0.2047, 0.04185, 0.003839, -0.08186,  // drift per rise past the next whole slope
0, 0.001649, 0.03851, 0.04139, 0.01844, -0.01781, -0.05211, -0.04962,  // drift along cores at once
0, 0.08156, 0.1957, 0.1979, 0.314, 0.1114, 0.07941, 0.1494,  // drift along cores at a slope of -1
0, 0.01624, -0.01141, 0.0123, -0.009945, 0.0338, -0.08693, -0.05771,  // drift along cores at a slope of 0
0, -0.07378, -0.09437, -0.08371, -0.1162, -0.07081, -0.07514, -0.1046,  // drift along cores at a slope of 1/2
0, -0.02468, -0.0363, -0.05666, -0.0263, -0.1079, -0.06317, -0.1076,  // drift along cores at a slope of 1
0, -0.1994, -0.1997, -0.1975, -0.2015, -0.2058, -0.206, -0.2314,  // drift along cores at a slope of 2
0, -0.009413, -0.009929, -0.01009, -0.01461, -0.009935, -0.007414, -0.007966,  // drift along cores at a slope of 3
0, 0.04604, 0.04659, 0.04615, 0.04627, 0.04753, 0.05022, 0.05294,  // drift along cores at a slope of 5
0, 0.06572, 0.07027, -0.01769, -0.2132, -0.2938, -0.2785, -0.29,  // drift along cores per rise of the slope
0, -0.3235, -0.3678, -0.2756, -0.4587, -0.3924, -0.3361, -0.3813,  // drift along cores per steep rise of the slope
0, 0.1319, 0.115, 0.1447, 0.1948, 0.2095, 0.1763, 0.1231,  // drift along cores per fall of the slope
0, -0.1684, -0.2374, -0.06572, -0.2207, -0.1987, -0.1397, -0.1235,  // drift along cores per rise past the next whole slope
0, 0.07395, 0.0723, 0.08141, 0.0808, 0.07948, 0.07557, 0.06819,  // drift after a step
-0.1482, -0.2876, -0.2988, -0.3954, 0.2285, 0.5288, 0.8647, 0.5996,  // log odds of the kind, given any law
0.1455, -0.3836, 0.1252, -0.1569, -0.002933, 0.3833, 0.8229, 1.127,  // log odds of the kind, given a second term
-0.4294, 0.1975, 0.4825, -0.158, 0.6793, 0.8238, 0.03493, 0.7167,  // log odds of the kind, given a third term
-0.88, 0.4493, 0.6134, 0.6589, 0.5502, 0.5302, 0.6595, 0.4981,  // log odds of the kind, given an event
-0.1199, 0.619, -0.5239, -0.1162, 0.3911, -0.09954, 0.1552, 0.3946,  // log odds of the kind, given runs that were not repeated
-0.001103, -0.364, 0.1521, 0.1379, 0.2591, 0.172, 0.9523, 1.37,  // log odds of the kind, given an uncommon factor
-0.1901, -0.6304, 0.131, -0.005714, -0.006024, 0.1278, 0.6429, -0.1277,  // log odds of the kind, given a slope that is still to rise by 1
-0.2861, -0.376, -0.2104, 0.4116, 0.1352, -0.1583, -0.2532, -0.05302,  // log odds of the kind, given the same along cores
-0.1614, 0.2437, 0.1731, 0.8111, 0.1952, 0.1937, 0.2384, 0.2194,  // log odds of the kind, given the same, where a law is confirmed
0.6099, -0.9473, -0.16, -0.6827, -0.918, 0.2681, -0.09867, -0.211,  // log odds of the kind, given a law that is confirmed
4.933, 0.4767, 0.4754, 0.4784, 0.496, 0.5356, 0.5127, 0.5776,  // log odds of the kind, given a last regime that has settled
-2.117, -0.4137, -0.3413, -0.3024, -0.0292, -0.1051, -0.3929, -0.3496,  // log odds of the kind, given a late term
0.0394,  // log odds of x
-1.402,  // log odds of 1/x
-1.199,  // log odds of x^2
-1.939,  // log odds of x^3
-1.129,  // log odds of x log x
-0.9465,  // log odds of log x
-1.26,  // log odds of x^(1/2)
-2.177,  // log odds of x^(3/2)
-2.919,  // log odds of x^(-1/2)
-2.652,  // log odds of x^4
-2.798,  // log odds of x^(-2/3)
-2.122,  // log odds of x^(2/3)
-1.792,  // log odds of x^(1/3)
-2.813,  // log odds of x^(4/3)
-1.97,  // log odds of x^(5/2)
-1.992,  // log odds of x^2 log x
-1.823,  // log odds of log^2 x
-3.783,  // log odds of log x / x
0.3435,  // log odds of 1/x^2
-3.648,  // log odds of another fraction
-3.257,  // log odds of another power with a logarithm
-4.837,  // log odds of another falling power
-5.148,  // log odds of a high power
-4.35,  // log odds of a free power
-1.756,  // log odds of an exponential with a whole base
-7.037,  // log odds of another exponential
-3.538,  // log odds of a plateau
-0.6688,  // log odds, along cores, of x
-0.2791,  // log odds, along cores, of 1/x
-1.947,  // log odds, along cores, of x^2
-2.928,  // log odds, along cores, of x^3
-2.544,  // log odds, along cores, of x log x
-0.9081,  // log odds, along cores, of log x
-2.677,  // log odds, along cores, of x^(1/2)
-2.59,  // log odds, along cores, of x^(3/2)
-1.989,  // log odds, along cores, of x^(-1/2)
-2.381,  // log odds, along cores, of x^4
-2.164,  // log odds, along cores, of x^(-2/3)
-2.722,  // log odds, along cores, of x^(2/3)
-2.797,  // log odds, along cores, of x^(1/3)
-3.211,  // log odds, along cores, of x^(4/3)
-3.333,  // log odds, along cores, of x^(5/2)
-3.365,  // log odds, along cores, of x^2 log x
-1.58,  // log odds, along cores, of log^2 x
-1.405,  // log odds, along cores, of log x / x
-3.116,  // log odds, along cores, of 1/x^2
-4.059,  // log odds, along cores, of another fraction
-4.731,  // log odds, along cores, of another power with a logarithm
-5.814,  // log odds, along cores, of another falling power
-3.754,  // log odds, along cores, of a high power
-4.622,  // log odds, along cores, of a free power
-3.991,  // log odds, along cores, of an exponential with a whole base
-5.152,  // log odds, along cores, of another exponential
-4.587,  // log odds, along cores, of a plateau
0.1027,  // log odds of a term
-0.461,  // log odds of a term after the second
0.04723,  // log odds of a constant
-1.612,  // log odds of a negative constant
-2.192,  // log odds of a negative term
-2.071,  // log odds of a term that is faint everywhere
-0.2148,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.5181,  // log odds of a parameter without effect
-0.1226,  // log odds of a factor in a further term
-0.3187,  // log odds of a further factor of one parameter
-0.2969,  // log odds of a further factor in one term
-0.07251,  // log odds of a term with all parameters
-2.816,  // log odds of a change of regime
0.326,  // log odds of a term of an earlier regime
-0.8922,  // log odds of a short last regime
-1.652,  // log odds of a knee
-2.16,  // log odds of an outlier at the edge
-2.015,  // log odds of a large outlier
-0.0008405,  // log odds of a fast outlier
0.6534,  // log odds of a repeated outlier
-3.379,  // log odds of a step at the last value
0.03464,  // log odds of a large step
-0.4511,  // log odds of a fast step
0.5807,  // temperature
-0.2848,  // temperature's power
0.03937,  // log temperature of a confirmed law
-1.855,  // siblings' log affinity
0.6776,  // siblings' power for laws
0.4984,  // siblings' power for kinds
1.04,  // widening
},
// The prior for memory.
{
1.023, 0.2755, 0.1439, 0.2065, 0.1676, 0.3022, 0.13, 0.1654,  // variance of the noise that repetitions show
2.189e-07, 3.906e-06, 9.57e-07, 6.026e-05, 2.477e-05, 0.002171, 0.0003652, 0.0005411,  // variance of the noise of single runs
0.3176, 0.003092, 0.00493, 0.006539, 0.002334, 0.004195, 0.003643, 0.004328,  // variance of the noise that the residuals show
0.08288, 4.406, 2.949, 1.687, 1.053, 2.054, 4.147, 1.749,  // variance of rounding to the timer's ticks
0.02971, 0.0134, 0.3732, 0.02773, 0.02823, 0.05658, 0.02482, 0.005605,  // variance of a spike
1.304e-06, 2.206e-06, 3.451e-05, 6.121e-05, 0.0001185, 9.394e-05, 0.0001866, 0.02336,  // variance of jitter from point to point
1.752e-06, 8.163e-07, 0.0006032, 1.135e-05, 1.51e-05, 0.0001329, 0.0002531, 0.0001592,  // variance of jitter at small values
0.000877, 0.008296, 0.01983, 0.03452, 0.008267, 0.002336, 0.004303, 0.007261,  // variance of rough jitter
3.931, 2.112, 1.824, 2.255, 2.607, 2.738, 1.93, 1.877,  // variance of the misfit of an earlier regime
6.239e-08, 2.627e-08, 2.41e-05, 3.172e-05, 0.0005212, 7.792e-05, 0.0005628, 0.0006531,  // variance of a wander that returns
2.902e-09, 4.685e-07, 2.389e-05, 2.673e-05, 2.542e-05, 0.0003025, 0.0005788, 0.0008117,  // variance of a random walk
2.009e-07, 7.163e-06, 6.062e-06, 9.575e-07, 0.0002206, 0.0001707, 0.0009441, 0.0003141,  // variance of a bend
1.95e-08, 0.001271, 0.0008072, 8.978e-05, 0.02431, 0.007144, 0.9926, 0.1775,  // variance of a wide bend
6.009e-08, 0.0003427, 0.00049, 0.0003504, 2.207e-05, 0.001791, 0.1249, 0.02344,  // variance of a slope
4.742e-08, 3.82e-06, 8.536e-06, 8.721e-05, 0.000488, 8.534e-05, 0.00111, 0.001378,  // variance of a bend at small values
3.86e-09, 4.698e-06, 4.581e-05, 0.0002953, 0.0006867, 0.01272, 0.0003969, 0.0006841,  // variance of a walk at small values
0.0002349, 0.004697, 0.002946, 0.003358, 0.006804, 0.003616, 0.02, 0.003255,  // variance of a rough wander
8.788e-05, 0.01695, 0.002348, 0.01642, 0.08357, 0.009847, 0.01746, 0.2291,  // variance of a rough bend
0.0002728, 0.002595, 0.002525, 0.0009231, 0.0007547, 0.0009051, 0.007055, 0.00179,  // variance of a rough walk
1.179e-05, 0.04088, 0.01388, 0.05358, 0.005049, 0.002336, 0.04151, 0.005262,  // variance of a rough walk of the slope
3.605e-08, 3.931e-06, 2.193e-05, 1.286e-05, 5.771e-05, 2.487e-05, 0.001007, 0.0005084,  // variance of a local wander
2.423e-07, 8.216e-07, 1.32e-05, 9.279e-06, 1.393e-05, 0.0001306, 9.948e-05, 0.001764,  // variance of a local walk
2.828e-07, 2.221e-05, 2.703e-06, 1.77e-05, 0.0001782, 9.48e-05, 0.00042, 0.02736,  // variance of a local bend
5.112e-08, 1.147e-07, 7.081e-07, 3.19e-06, 4.998e-06, 2.665e-05, 1.746e-05, 0.000298,  // variance of a local wide bend
1.217e-07, 1.265e-07, 2.214e-05, 2.316e-06, 1.716e-05, 0.0002006, 0.0004535, 0.0007247,  // variance of a local slope
1e-08, 8.94e-07, 1.565e-06, 7.017e-06, 4.521e-06, 4.407e-05, 4.224e-05, 0.0002376,  // variance of a local bend at small values
1.386e-07, 9.118e-06, 2.27e-07, 1.705e-06, 4.546e-05, 0.0001082, 0.0002711, 4.364e-05,  // variance of a local walk at small values
0.0001325, 0.0653, 0.04211, 0.1258, 0.2693, 0.006876, 0.04612, 0.01612,  // variance of a local rough wander
1.475e-05, 0.0003545, 0.000383, 0.0007897, 0.0005842, 0.001575, 0.001295, 0.001651,  // variance of a local rough bend
0.0001785, 0.005201, 0.00352, 0.001807, 0.0006113, 0.002372, 0.001615, 0.001389,  // variance of a local rough walk
3.326e-05, 7.094e-05, 0.0003508, 0.0001798, 2.974e-05, 0.0001863, 0.0002284, 0.0001708,  // variance of a local rough walk of the slope
1.344e-07, 2.245e-07, 4.105e-06, 3.277e-06, 2.137e-06, 6.085e-05, 1.012e-05, 0.0003555,  // variance of a walk of one line
2.302e-08, 5.377e-08, 1.557e-06, 1.563e-06, 3.057e-06, 1.784e-05, 0.0002909, 2.017e-05,  // variance of a slope of one line
0.0001056, 0.001517, 0.0007571, 0.001067, 0.002277, 0.001691, 0.002118, 0.002596,  // variance of a rough wander of one line
2.231e-05, 7.789e-05, 0.0004931, 0.007379, 0.0002673, 0.0002702, 0.0006358, 0.0006548,  // variance of a rough bend of one line
1.598e-07, 4.522e-05, 4.865e-05, 0.0005254, 0.007869, 0.05151, 0.001295, 0.01653,  // variance of a bend in the work
5.84e-08, 2.612e-05, 2.28e-05, 2.124e-06, 0.0002914, 0.0003787, 0.003655, 0.001067,  // variance of a wander in the work
1.583e-07, 5.283e-06, 4.221e-05, 0.0002882, 0.002367, 0.09256, 0.03358, 0.0183,  // variance of a bend in the level
15.66, 16.69, 10.22, 16.8, 6.33, 3.951, 5.36, 5.499,  // variance of a coefficient's logarithm
1.627, 0.6487, 0.6318, 0.613, 0.5838, 0.6011, 0.6028, 0.5847,  // variance of a free number
8.163e-06, 0.005619, 0.05101, 0.07424, 0.142, 0.4828, 0.8491, 5.942,  // variance of the overlap of terms
1.066, 1.175, 0.9684, 0.886, 1.132, 1.015, 0.9061, 0.9737,  // variance of a jump
0.0001, 5.444e-07, 6.778e-06, 1.594e-05, 0.0002116, 1.448e-05, 4.372e-05, 0.0006605,  // beyond the data, variance of a walk
2.169e-08, 3.609e-05, 1.87e-05, 5.876e-05, 0.0002172, 0.00327, 0.001666, 0.001389,  // beyond the data, variance of a slope
5.442e-08, 9.491e-05, 8.522e-05, 0.002246, 0.0014, 0.004075, 0.3728, 0.009516,  // beyond the data, variance of a slope, where the law is steep
2.175e-07, 0.00028, 7.367e-05, 0.1024, 0.02298, 0.01304, 0.9506, 0.04591,  // beyond the data, variance of a slope, where it is flat
1.923e-08, 0.0002527, 0.001227, 0.0008416, 0.0004886, 0.003206, 0.0005788, 0.08212,  // beyond the data, variance of a slope, where it bends up
1.952e-08, 6.766e-06, 1.439e-05, 0.0006272, 0.0003239, 0.002516, 0.004309, 0.08832,  // beyond the data, variance of a slope, after an event
3.374e-07, 2.948e-05, 3.842e-05, 0.0008932, 0.0004808, 0.0006843, 0.0005976, 0.02182,  // beyond the data, variance of a walk below the data
0.0001, 9.679e-05, 0.0003072, 0.06965, 0.0001533, 0.00104, 0.001388, 0.004657,  // beyond the cores, variance of a walk
4.472e-08, 3.51e-06, 2.194e-06, 1.926e-06, 0.001438, 0.0003213, 0.0004327, 0.003221,  // beyond the cores, variance of a slope
4.604e-08, 0.04681, 0.09068, 0.05441, 0.04763, 0.331, 0.09755, 0.349,  // beyond the cores, variance of a slope, where the law is steep
1.876e-07, 2.325e-06, 9.737e-05, 6.702e-05, 5.34e-05, 0.0001164, 0.01037, 0.00393,  // beyond the cores, variance of a slope, where it is flat
7.559e-08, 2.314e-05, 3.832e-05, 0.0004913, 0.00318, 0.001374, 0.007418, 0.05477,  // beyond the cores, variance of a slope, where it bends up
4.415e-07, 1.802e-06, 4.933e-05, 0.004001, 0.007451, 0.008781, 0.142, 0.8925,  // beyond the cores, variance of a slope, after an event
5.096e-07, 4.89e-06, 0.0003991, 7.755e-05, 8.52e-05, 0.000446, 0.001424, 0.03375,  // beyond the cores, variance of a walk below the data
2.845, 1.516, 2.541, 1.427, 1.908, 2.035, 4.655, 1.589,  // degrees of freedom
0.4169, 0.5243, 0.4523, 0.5659, 0.2488, 0.3637, 0.5344, 0.4205,  // inflation
0.9631, 1.317, 1.284, 1.963, 1.378, 1.33, 1.733, 1.101,  // skew
0, -0.03321, -0.02995, -0.03003, -0.02112, -0.006078, -0.02546, -0.04598,  // drift at once
0, 0.1612, 0.1497, 0.1611, 0.1807, 0.159, 0.157, 0.1505,  // drift at a slope of -1
0, 0.0859, 0.05741, 0.08343, 0.1582, 0.1007, 0.06532, 0.112,  // drift at a slope of 0
0, 0.06891, 0.06788, 0.08534, 0.1937, 0.1404, 0.09162, 0.1331,  // drift at a slope of 1/2
0, 0.02941, -0.01481, -0.007411, 0.0173, 0.03441, -0.004089, -4.418e-05,  // drift at a slope of 1
0, 0.05088, 0.07297, 0.06228, 0.08099, 0.07233, 0.04648, 0.02072,  // drift at a slope of 2
0, 0.2164, 0.1777, 0.2392, 0.2448, 0.2121, 0.1936, 0.1918,  // drift at a slope of 3
0, 0.01704, 0.01486, 0.01759, 0.01735, 0.01848, 0.01688, 0.01835,  // drift at a slope of 5
0, -0.1399, -0.1948, 0.004039, -0.3968, -0.1653, -0.1459, -0.1679,  // drift per rise of the slope
0, 0.05332, -0.02539, 0.09398, -0.3037, -0.02054, -0.05756, -0.1003,  // drift per steep rise of the slope
0, -0.1074, -0.1141, -0.09847, -0.1051, -0.1505, -0.1055, -0.09367,  // drift per fall of the slope
0, 0.01538, -0.09281, 0.08072, -0.2779, -0.02769, -0.0624, -0.1457,  // drift per rise past the next whole slope
0, -0.005758, 0.02619, 0.0304, 0.00588, -0.03037, -0.0609, -0.05654,  // drift along cores at once
0, 0.03278, 0.1466, 0.1469, 0.2634, 0.06044, 0.02967, 0.09806,  // drift along cores at a slope of -1
0, 0.003686, -0.02819, -0.003625, -0.0263, 0.01608, -0.1015, -0.07007,  // drift along cores at a slope of 0
0, -0.07518, -0.09695, -0.08621, -0.1197, -0.07401, -0.0771, -0.1063,  // drift along cores at a slope of 1/2
0, -0.01214, -0.02218, -0.04304, -0.01547, -0.09284, -0.04851, -0.09102,  // drift along cores at a slope of 1
0, -0.1869, -0.1871, -0.185, -0.189, -0.1931, -0.1933, -0.2178,  // drift along cores at a slope of 2
0, -0.004478, -0.005038, -0.005208, -0.009647, -0.005053, -0.002524, -0.003015,  // drift along cores at a slope of 3
0, 0.04606, 0.04661, 0.04617, 0.04629, 0.04754, 0.05024, 0.05296,  // drift along cores at a slope of 5
0, 0.08888, 0.08958, -5.166e-05, -0.1864, -0.2745, -0.258, -0.2712,  // drift along cores per rise of the slope
0, -0.3017, -0.3467, -0.2559, -0.4389, -0.371, -0.3165, -0.3618,  // drift along cores per steep rise of the slope
0, 0.1187, 0.1009, 0.1302, 0.1772, 0.1942, 0.1631, 0.1133,  // drift along cores per fall of the slope
0, -0.1719, -0.2388, -0.07187, -0.2305, -0.2022, -0.1442, -0.1302,  // drift along cores per rise past the next whole slope
0, 0.07395, 0.0723, 0.08141, 0.0808, 0.07948, 0.07557, 0.06819,  // drift after a step
0.03149, -0.4575, -0.4539, -0.5464, 0.07167, 0.3638, 0.6773, 0.3731,  // log odds of the kind, given any law
0.4058, -0.6568, -0.1212, -0.39, -0.2768, 0.1009, 0.5559, 0.8402,  // log odds of the kind, given a second term
-0.3634, 0.04957, 0.3622, -0.2632, 0.546, 0.6943, -0.08332, 0.5661,  // log odds of the kind, given a third term
-0.792, 0.3525, 0.5301, 0.5783, 0.4715, 0.4469, 0.5801, 0.4205,  // log odds of the kind, given an event
-0.1058, 0.5893, -0.5508, -0.1127, 0.3824, -0.1112, 0.09536, 0.3364,  // log odds of the kind, given runs that were not repeated
0.2379, -0.6955, -0.1665, -0.1902, -0.08343, -0.1557, 0.6048, 0.9847,  // log odds of the kind, given an uncommon factor
-0.1514, -0.5906, 0.1878, 0.05872, 0.05921, 0.1982, 0.7063, -0.05516,  // log odds of the kind, given a slope that is still to rise by 1
-0.3386, -0.4402, -0.2857, 0.3134, 0.05866, -0.2327, -0.3153, -0.1267,  // log odds of the kind, given the same along cores
-0.1313, 0.1036, 0.03527, 0.6501, 0.05266, 0.05496, 0.09671, 0.07376,  // log odds of the kind, given the same, where a law is confirmed
0.6516, -0.9856, -0.189, -0.7101, -0.9489, 0.2322, -0.137, -0.2518,  // log odds of the kind, given a law that is confirmed
4.933, 0.4767, 0.4754, 0.4784, 0.496, 0.5356, 0.5127, 0.5776,  // log odds of the kind, given a last regime that has settled
-2.097, -0.4712, -0.4005, -0.3704, -0.08646, -0.1703, -0.454, -0.4195,  // log odds of the kind, given a late term
0.05343,  // log odds of x
-1.534,  // log odds of 1/x
-0.9669,  // log odds of x^2
-1.79,  // log odds of x^3
-1.014,  // log odds of x log x
-0.8728,  // log odds of log x
-1.212,  // log odds of x^(1/2)
-2.102,  // log odds of x^(3/2)
-2.934,  // log odds of x^(-1/2)
-2.622,  // log odds of x^4
-2.795,  // log odds of x^(-2/3)
-2.195,  // log odds of x^(2/3)
-1.801,  // log odds of x^(1/3)
-2.81,  // log odds of x^(4/3)
-2.133,  // log odds of x^(5/2)
-1.743,  // log odds of x^2 log x
-1.756,  // log odds of log^2 x
-3.781,  // log odds of log x / x
0.3244,  // log odds of 1/x^2
-3.774,  // log odds of another fraction
-3.843,  // log odds of another power with a logarithm
-4.8,  // log odds of another falling power
-5.148,  // log odds of a high power
-4.338,  // log odds of a free power
-1.756,  // log odds of an exponential with a whole base
-7.037,  // log odds of another exponential
-3.547,  // log odds of a plateau
-0.872,  // log odds, along cores, of x
-0.188,  // log odds, along cores, of 1/x
-2.007,  // log odds, along cores, of x^2
-2.857,  // log odds, along cores, of x^3
-2.285,  // log odds, along cores, of x log x
-0.8231,  // log odds, along cores, of log x
-2.696,  // log odds, along cores, of x^(1/2)
-2.677,  // log odds, along cores, of x^(3/2)
-2.126,  // log odds, along cores, of x^(-1/2)
-2.383,  // log odds, along cores, of x^4
-1.949,  // log odds, along cores, of x^(-2/3)
-2.724,  // log odds, along cores, of x^(2/3)
-2.794,  // log odds, along cores, of x^(1/3)
-3.245,  // log odds, along cores, of x^(4/3)
-3.348,  // log odds, along cores, of x^(5/2)
-3.408,  // log odds, along cores, of x^2 log x
-1.814,  // log odds, along cores, of log^2 x
-1.291,  // log odds, along cores, of log x / x
-3.185,  // log odds, along cores, of 1/x^2
-3.97,  // log odds, along cores, of another fraction
-4.696,  // log odds, along cores, of another power with a logarithm
-5.749,  // log odds, along cores, of another falling power
-3.754,  // log odds, along cores, of a high power
-4.62,  // log odds, along cores, of a free power
-3.991,  // log odds, along cores, of an exponential with a whole base
-5.135,  // log odds, along cores, of another exponential
-4.588,  // log odds, along cores, of a plateau
-0.1068,  // log odds of a term
-0.6546,  // log odds of a term after the second
-0.04504,  // log odds of a constant
-1.687,  // log odds of a negative constant
-2.287,  // log odds of a negative term
-1.981,  // log odds of a term that is faint everywhere
-0.3098,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.3668,  // log odds of a parameter without effect
-0.212,  // log odds of a factor in a further term
0.02714,  // log odds of a further factor of one parameter
0.01979,  // log odds of a further factor in one term
-0.1449,  // log odds of a term with all parameters
-2.781,  // log odds of a change of regime
0.385,  // log odds of a term of an earlier regime
-0.887,  // log odds of a short last regime
-1.702,  // log odds of a knee
-2.154,  // log odds of an outlier at the edge
-2.015,  // log odds of a large outlier
-0.0007415,  // log odds of a fast outlier
0.6636,  // log odds of a repeated outlier
-3.392,  // log odds of a step at the last value
0.03271,  // log odds of a large step
-0.4511,  // log odds of a fast step
0.6637,  // temperature
-0.3113,  // temperature's power
0.09723,  // log temperature of a confirmed law
-1.935,  // siblings' log affinity
0.6662,  // siblings' power for laws
0.5016,  // siblings' power for kinds
1.04,  // widening
},
}},
{0.037, 0.143, 0.395, 0.335, 0.091},  // the odds of each likeness of two machines
