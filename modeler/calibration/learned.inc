// Written by `scalescout calibrate`, from 201 data sets of 165 sources. docs/credits.md credits them.
// A row of numbers has one for each kind of deviation.
{{
// The prior for one parameter.
{
0.6758, 4.345, 7.822, 2.18, 0.4073, 0.2358, 0.4894, 0.8463,  // variance of the noise that repetitions show
2.081e-07, 7.178e-07, 2.915e-05, 0.001253, 0.0002073, 0.002208, 0.001092, 0.001651,  // variance of the noise of single runs
0.5866, 0.01691, 0.3393, 0.07829, 0.02785, 0.04049, 0.1855, 0.01513,  // variance of the noise that the residuals show
0.3372, 4.739, 1.663, 3.245, 0.1703, 1.329, 1.044, 3.117,  // variance of rounding to the timer's ticks
0.01009, 0.008851, 0.2589, 0.2758, 0.1185, 0.01619, 0.06843, 0.02711,  // variance of a spike
1.063e-07, 3.821e-06, 5.351e-05, 1.676e-05, 4.381e-05, 0.0009576, 0.0007696, 0.005693,  // variance of jitter from point to point
4.593e-06, 1.906e-06, 0.001168, 0.0001178, 3.891e-06, 0.05542, 0.04995, 0.002965,  // variance of jitter at small values
0.0001558, 0.02887, 0.5736, 0.279, 0.1259, 0.02331, 0.09173, 0.01241,  // variance of rough jitter
1.189e-08, 5.842e-06, 0.0005364, 3.791e-05, 3.388e-05, 0.0002503, 0.0003869, 0.002431,  // variance of a wander that returns
3.842e-08, 1.669e-05, 3.473e-05, 6.48e-05, 0.0001054, 0.0009818, 0.0003182, 0.01931,  // variance of a random walk
2.869e-09, 4.221e-07, 0.0001828, 0.0002149, 0.0003915, 0.0002275, 0.001989, 0.001288,  // variance of a bend
5.794e-08, 5.187e-06, 0.001063, 3.621e-05, 0.03088, 0.000801, 0.0006529, 0.001098,  // variance of a wide bend
1.135e-08, 0.001392, 0.0006742, 0.001586, 0.01399, 0.0002404, 0.0007709, 7.642,  // variance of a slope
7.085e-08, 0.000143, 2.447e-05, 0.000305, 0.006006, 0.1158, 0.001659, 0.001176,  // variance of a bend at small values
7.712e-08, 3.815e-05, 0.0001192, 3.915e-06, 3.81e-05, 0.001369, 0.02019, 0.00166,  // variance of a walk at small values
2.102e-05, 0.08849, 0.04639, 0.00979, 0.03332, 0.03106, 0.1232, 0.01411,  // variance of a rough wander
3.381e-05, 0.01697, 0.00491, 0.02468, 0.05636, 0.005627, 0.02153, 0.01468,  // variance of a rough bend
9.715e-05, 0.09558, 0.03047, 1.528, 0.001931, 0.02512, 0.03829, 0.008276,  // variance of a rough walk
8.213e-06, 0.08082, 0.003677, 58.12, 0.039, 0.01482, 0.02357, 0.003453,  // variance of a rough walk of the slope
2.498e-08, 4.953e-06, 1.892e-06, 2.539e-05, 0.0006756, 0.0001823, 0.01444, 0.1428,  // variance of a local wander
2.551e-08, 3.773e-06, 8.716e-05, 4.617e-05, 0.0001284, 0.09679, 0.002399, 0.02882,  // variance of a local walk
1.746e-07, 1.585e-05, 4.883e-05, 2.967e-05, 0.0007912, 0.0007047, 0.0007417, 0.003009,  // variance of a local bend
2.634e-08, 4.51e-06, 0.0003125, 4.998e-05, 0.0001024, 0.000402, 0.01289, 0.002457,  // variance of a local wide bend
5.684e-08, 9.083e-06, 0.0003176, 3.783e-05, 6.555e-05, 0.0005652, 0.003341, 0.004222,  // variance of a local slope
1.057e-07, 1.701e-06, 1.254e-05, 4.43e-05, 0.0001251, 0.0001125, 0.01831, 0.02156,  // variance of a local bend at small values
8.991e-09, 2.011e-06, 2.072e-05, 2.572e-05, 0.0001063, 0.0002539, 0.006042, 0.01005,  // variance of a local walk at small values
0.0001394, 0.0305, 0.6348, 0.02339, 0.1453, 0.08003, 0.1173, 0.01232,  // variance of a local rough wander
1.609e-05, 0.0338, 0.02548, 0.006413, 0.002247, 0.02804, 0.0301, 0.02835,  // variance of a local rough bend
5.71e-05, 0.004778, 0.009102, 0.02126, 0.0186, 0.04449, 0.03311, 0.1009,  // variance of a local rough walk
2.719e-05, 0.002159, 0.1325, 0.004472, 0.0005136, 0.5314, 0.01059, 0.5889,  // variance of a local rough walk of the slope
1.13e-07, 4.019e-06, 1.267e-05, 6.488e-05, 5.323e-05, 0.0008611, 0.06301, 0.01044,  // variance of a walk of one line
3.622e-08, 1.007e-06, 0.0005952, 1.586e-05, 1.506e-05, 0.002647, 0.0007208, 0.03391,  // variance of a slope of one line
5.447e-05, 0.004387, 0.1133, 0.04125, 0.008713, 0.006692, 0.07384, 0.02111,  // variance of a rough wander of one line
1.353e-05, 0.0009255, 0.03013, 0.006181, 0.0002539, 0.07376, 0.1335, 0.006424,  // variance of a rough bend of one line
4.927e-07, 9.658e-06, 8.449e-05, 5.925e-05, 2.088e-05, 0.003308, 0.007075, 0.002919,  // variance of a bend in the work
1.399e-07, 1.336e-05, 7.518e-06, 3.998e-05, 0.0005469, 0.001951, 0.003824, 0.02924,  // variance of a wander in the work
5.69e-08, 1.003e-05, 0.0001463, 3.093e-05, 0.01566, 0.003197, 0.004117, 0.00931,  // variance of a bend in the level
4.286, 12.85, 4.659, 3.113, 5.554, 1.832, 1.152, 3.978,  // variance of a coefficient's logarithm
2.485, 1.264, 1.167, 0.386, 0.7816, 1.119, 1.189, 0.4006,  // variance of a free number
5.981e-06, 9.908e-06, 0.000639, 0.007403, 0.383, 0.02493, 0.02358, 5.37,  // variance of the overlap of terms
1.192, 0.9757, 1.1, 0.8443, 0.9752, 1.001, 0.9398, 0.4975,  // variance of a jump
6.643e-08, 3.148e-05, 1.598e-05, 0.07621, 8.863e-05, 0.0005361, 0.0003747, 0.002441,  // beyond the data, variance of a walk
4.909e-08, 1.253e-06, 0.0001657, 0.0007133, 0.0001543, 0.0006922, 0.018, 0.003124,  // beyond the data, variance of a slope
1.769e-08, 9.41e-06, 1.066e-05, 8.564e-06, 0.002411, 0.0009413, 0.003646, 0.000934,  // beyond the data, variance of a slope, where the law is steep
3.822e-08, 4.417e-05, 9.963e-05, 7.351e-05, 0.01184, 0.003408, 0.01424, 0.006176,  // beyond the data, variance of a slope, where it is flat
2.42e-07, 1.654e-05, 2.156e-05, 0.0002307, 0.1101, 0.001347, 0.0004404, 0.03036,  // beyond the data, variance of a slope, where it bends up
2.081e-08, 2.276e-05, 1.319e-05, 5.441e-05, 0.001441, 0.008228, 0.02589, 0.01193,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.338e-05, 3.834e-06, 7.432e-05, 0.0004351, 0.0001996, 0.00686, 0.005396,  // beyond the data, variance of a walk below the data
1.427e-07, 8.057e-06, 4.311e-05, 0.0002052, 0.000118, 0.0005636, 0.0002165, 0.0465,  // beyond the cores, variance of a walk
3.444e-08, 8.186e-05, 1.265e-05, 3.527e-05, 0.002448, 0.000478, 0.0005815, 0.0103,  // beyond the cores, variance of a slope
4.545e-08, 6.766e-05, 6.928e-05, 0.0006809, 2.017e-05, 0.0006631, 0.3292, 0.007175,  // beyond the cores, variance of a slope, where the law is steep
3.685e-08, 9.01e-06, 6.475e-05, 0.0003466, 0.0001781, 0.0001283, 0.06119, 0.002045,  // beyond the cores, variance of a slope, where it is flat
3.158e-07, 0.0001193, 4.461e-06, 0.0103, 0.01815, 0.004271, 3.488e-05, 0.007056,  // beyond the cores, variance of a slope, where it bends up
8.176e-08, 3.334e-06, 0.0002293, 3.963e-06, 0.0001434, 0.001335, 0.004899, 0.009372,  // beyond the cores, variance of a slope, after an event
5.087e-07, 1.257e-05, 0.0001299, 0.0001864, 0.002729, 0.001154, 0.001062, 0.01999,  // beyond the cores, variance of a walk below the data
2.024, 1.805, 5.249, 3.382, 2.064, 1.116, 3.381, 3.302,  // degrees of freedom
0.8324, 0.6657, 0.5736, 1.796, 0.2504, 0.4306, 0.4557, 0.8804,  // inflation
0.8943, 1.259, 1.093, 2.059, 1.167, 1, 1.235, 1.439,  // skew
0, -0.01275, 0.002458, 0.08537, 0.003001, -0.007418, 0.1199, -0.02869,  // drift at once
0, 0.04799, -0.0008365, 0.02687, 0.08231, 0.002641, 0.002416, 0.001349,  // drift at a slope of -1
0, 0.04891, -0.06627, 0.19, 0.3349, 0.07475, 0.07377, 0.01819,  // drift at a slope of 0
0, -0.007355, -0.0143, 0.01299, 0.1183, 0.02389, 0.1274, 0.1125,  // drift at a slope of 1/2
0, 0.03876, 0.1185, 0.1002, 0.01873, -6.681e-05, 0.05143, 0.005828,  // drift at a slope of 1
0, -0.008085, -0.001473, -0.02268, -0.002589, 0.1285, 0.1146, -0.07235,  // drift at a slope of 2
0, 0.02893, 0.07048, 0.1431, 0.245, -0.05529, 0.1363, 0.01116,  // drift at a slope of 3
0, -0.161, -0.1026, 0.01005, -0.1587, 0.05102, -0.02778, 0.1686,  // drift per rise of the slope
0, 0.01956, 0.03291, 0.03236, 0.03035, 0.0404, -0.04887, -0.01466,  // drift along cores at once
0, 0.035, 0.09419, 0.1282, 0.2771, 0.07754, 0.08593, 0.1582,  // drift along cores at a slope of -1
0, 0.003711, -0.01807, -0.03579, 0.01167, -0.004167, -0.04345, -0.03993,  // drift along cores at a slope of 0
0, 0.04461, 0.06785, -0.04622, -0.09039, -0.172, 0.1247, 0.01871,  // drift along cores at a slope of 1/2
0, -0.01338, 0.02231, -0.04655, -0.07336, 0.03467, -0.1528, -0.01144,  // drift along cores at a slope of 1
0, -0.03985, 0.007835, -0.02439, -0.02705, -0.01582, -0.02793, -0.03607,  // drift along cores at a slope of 2
0, -0.003004, 0.0007955, -0.007125, -0.0304, -0.007182, 0.02217, 0.01768,  // drift along cores at a slope of 3
0, 0.01113, 0.2439, 0.0181, -0.09056, -0.04268, -0.016, -0.01858,  // drift along cores per rise of the slope
0, 0.003619, 0.0008547, 0.01436, 0.04458, 0.001477, 0.00407, 0.02502,  // drift after a step
0.4838, -0.7046, -0.9439, 0.00597, 0.7127, 0.07157, 0.6263, 0.02702,  // log odds of the kind, given any law
0.0218, -0.2455, -0.02178, 0.7462, -0.5605, -0.03632, 0.3337, 1.173,  // log odds of the kind, given a second term
-0.7311, 0.4476, 0.3408, -0.6692, -0.1372, 1.835, 0.7022, -0.7071,  // log odds of the kind, given a third term
-0.338, -0.07796, -0.02977, 0.2641, 0.6773, -0.1353, 0.02187, 0.5618,  // log odds of the kind, given an event
-0.989, 0.3884, 0.07792, 0.1376, 1.008, 0.6375, -1.889, 0.9295,  // log odds of the kind, given runs that were not repeated
0.4691, -1.142, -0.6755, -0.4615, -0.4121, -0.3547, 0.06159, 1.165,  // log odds of the kind, given an uncommon factor
0.1057,  // log odds of x
-0.9501,  // log odds of 1/x
-1.351,  // log odds of x^2
-1.586,  // log odds of x^3
-1.001,  // log odds of x log x
-1.448,  // log odds of log x
-1.2,  // log odds of x^(1/2)
-2.29,  // log odds of x^(3/2)
-2.551,  // log odds of x^(-1/2)
-3.765,  // log odds of x^4
-3.113,  // log odds of x^(-2/3)
-2.38,  // log odds of x^(2/3)
-2.21,  // log odds of x^(1/3)
-3.06,  // log odds of x^(4/3)
-2.821,  // log odds of x^(5/2)
-2.081,  // log odds of x^2 log x
-2.474,  // log odds of log^2 x
-3.708,  // log odds of log x / x
-2.454,  // log odds of 1/x^2
-3.395,  // log odds of another fraction
-3.517,  // log odds of another power with a logarithm
-4.246,  // log odds of another falling power
-4.887,  // log odds of a high power
-3.646,  // log odds of a free power
-0.9786,  // log odds of an exponential with a whole base
-1.372,  // log odds of a plateau or another exponential
-0.7198,  // log odds, along cores, of x
-0.09532,  // log odds, along cores, of 1/x
-2.322,  // log odds, along cores, of x^2
-3.454,  // log odds, along cores, of x^3
-1.777,  // log odds, along cores, of x log x
-0.4773,  // log odds, along cores, of log x
-2.734,  // log odds, along cores, of x^(1/2)
-2.569,  // log odds, along cores, of x^(3/2)
-1.546,  // log odds, along cores, of x^(-1/2)
-2.993,  // log odds, along cores, of x^4
-1.893,  // log odds, along cores, of x^(-2/3)
-2.546,  // log odds, along cores, of x^(2/3)
-2.393,  // log odds, along cores, of x^(1/3)
-3.257,  // log odds, along cores, of x^(4/3)
-3.449,  // log odds, along cores, of x^(5/2)
-3.628,  // log odds, along cores, of x^2 log x
-2.296,  // log odds, along cores, of log^2 x
-1.475,  // log odds, along cores, of log x / x
-3.15,  // log odds, along cores, of 1/x^2
-3.648,  // log odds, along cores, of another fraction
-4.137,  // log odds, along cores, of another power with a logarithm
-5.899,  // log odds, along cores, of another falling power
-3.316,  // log odds, along cores, of a high power
-4.312,  // log odds, along cores, of a free power
-4.121,  // log odds, along cores, of an exponential with a whole base
-4.132,  // log odds, along cores, of a plateau or another exponential
0.2422,  // log odds of a term
-0.1109,  // log odds of a term after the second
0.2295,  // log odds of a constant
-1.686,  // log odds of a negative constant
-2.138,  // log odds of a negative term
-1.361,  // log odds of a term that is faint everywhere
-1.142,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-1.038,  // log odds of a parameter without effect
-0.1528,  // log odds of a factor in a further term
-0.496,  // log odds of a further factor of one parameter
0.1644,  // log odds of a further factor in one term
0.1633,  // log odds of a term with all parameters
-2.749,  // log odds of a change of regime
0.3298,  // log odds of a term of an earlier regime
-0.7063,  // log odds of a short last regime
-2.37,  // log odds of a knee
-2.271,  // log odds of an outlier at the edge
-1.9,  // log odds of a large one
1.249,  // log odds of a fast one
0.442,  // log odds of a repeated one
-3.427,  // log odds of a step at the last value
0.4214,  // log odds of a large one
-1.617,  // log odds of a fast one
0.6071,  // temperature
-0.3157,  // temperature's power
-3.16,  // siblings' log affinity
0.5859,  // siblings' power for laws
0.4383,  // siblings' power for kinds
},
// The prior for one parameter that counts cores.
{
1.907, 5.422, 4.79, 2.127, 0.2667, 0.2114, 0.4431, 0.754,  // variance of the noise that repetitions show
2.059e-07, 7.026e-07, 2.92e-05, 0.003154, 0.0004911, 0.002447, 0.001059, 0.001994,  // variance of the noise of single runs
0.235, 0.01946, 0.4139, 0.08198, 0.0273, 0.03324, 0.1849, 0.0138,  // variance of the noise that the residuals show
0.2829, 7.827, 1.653, 2.714, 0.2284, 1.348, 1.043, 3.011,  // variance of rounding to the timer's ticks
0.007296, 0.008823, 0.1904, 0.2797, 0.1488, 0.01712, 0.06483, 0.0207,  // variance of a spike
1.314e-07, 3.805e-06, 5.262e-05, 1.965e-05, 4.658e-05, 0.0008362, 0.0004126, 0.007262,  // variance of jitter from point to point
2.448e-06, 1.928e-06, 0.0006899, 0.0001638, 4.743e-06, 0.04845, 0.04095, 0.0008394,  // variance of jitter at small values
0.0001557, 0.03214, 0.6964, 0.2783, 0.2467, 0.02225, 0.064, 0.01121,  // variance of rough jitter
1.204e-08, 5.829e-06, 0.000386, 4.413e-05, 3.658e-05, 0.0002302, 0.0002918, 0.002378,  // variance of a wander that returns
3.88e-08, 1.632e-05, 3.366e-05, 7.033e-05, 0.0001148, 0.0008003, 0.0002796, 0.01608,  // variance of a random walk
2.868e-09, 4.212e-07, 0.0001671, 0.0002207, 0.0004465, 0.0002196, 0.00159, 0.001276,  // variance of a bend
5.758e-08, 5.122e-06, 0.0006618, 3.646e-05, 0.02143, 0.0006874, 0.0005862, 0.001099,  // variance of a wide bend
1.144e-08, 0.001323, 0.0005572, 0.001742, 0.00896, 0.0002214, 0.0006893, 5.119,  // variance of a slope
7.168e-08, 0.0001449, 2.415e-05, 0.0002984, 0.0838, 0.09914, 0.001687, 0.001183,  // variance of a bend at small values
7.765e-08, 3.334e-05, 0.0001134, 3.961e-06, 4.42e-05, 0.001366, 0.01111, 0.001146,  // variance of a walk at small values
2.095e-05, 0.07571, 0.04233, 0.009805, 0.02767, 0.02777, 0.09649, 0.01355,  // variance of a rough wander
4.262e-05, 0.01218, 0.004348, 0.02532, 0.02436, 0.00474, 0.01623, 0.007685,  // variance of a rough bend
0.0001003, 0.0968, 0.02968, 1.623, 0.001904, 0.02324, 0.03674, 0.008051,  // variance of a rough walk
9.426e-06, 0.05452, 0.003164, 5.533, 0.04024, 0.008319, 0.01978, 0.003173,  // variance of a rough walk of the slope
2.498e-08, 4.953e-06, 1.892e-06, 2.539e-05, 0.0006756, 0.0001823, 0.01444, 0.1428,  // variance of a local wander
2.551e-08, 3.773e-06, 8.716e-05, 4.617e-05, 0.0001284, 0.09679, 0.002399, 0.02882,  // variance of a local walk
1.746e-07, 1.585e-05, 4.883e-05, 2.967e-05, 0.0007912, 0.0007047, 0.0007417, 0.003009,  // variance of a local bend
2.634e-08, 4.51e-06, 0.0003125, 4.998e-05, 0.0001024, 0.000402, 0.01289, 0.002457,  // variance of a local wide bend
5.684e-08, 9.083e-06, 0.0003176, 3.783e-05, 6.555e-05, 0.0005652, 0.003341, 0.004222,  // variance of a local slope
1.057e-07, 1.701e-06, 1.254e-05, 4.43e-05, 0.0001251, 0.0001125, 0.01831, 0.02156,  // variance of a local bend at small values
8.991e-09, 2.011e-06, 2.072e-05, 2.572e-05, 0.0001063, 0.0002539, 0.006042, 0.01005,  // variance of a local walk at small values
0.0001394, 0.0305, 0.6348, 0.02339, 0.1453, 0.08003, 0.1173, 0.01232,  // variance of a local rough wander
1.609e-05, 0.0338, 0.02548, 0.006413, 0.002247, 0.02804, 0.0301, 0.02835,  // variance of a local rough bend
5.71e-05, 0.004778, 0.009102, 0.02126, 0.0186, 0.04449, 0.03311, 0.1009,  // variance of a local rough walk
2.719e-05, 0.002159, 0.1325, 0.004472, 0.0005136, 0.5314, 0.01059, 0.5889,  // variance of a local rough walk of the slope
1.13e-07, 4.019e-06, 1.267e-05, 6.488e-05, 5.323e-05, 0.0008611, 0.06301, 0.01044,  // variance of a walk of one line
3.622e-08, 1.007e-06, 0.0005952, 1.586e-05, 1.506e-05, 0.002647, 0.0007208, 0.03391,  // variance of a slope of one line
5.447e-05, 0.004387, 0.1133, 0.04125, 0.008713, 0.006692, 0.07384, 0.02111,  // variance of a rough wander of one line
1.353e-05, 0.0009255, 0.03013, 0.006181, 0.0002539, 0.07376, 0.1335, 0.006424,  // variance of a rough bend of one line
4.927e-07, 9.658e-06, 8.449e-05, 5.925e-05, 2.088e-05, 0.003308, 0.007075, 0.002919,  // variance of a bend in the work
1.399e-07, 1.336e-05, 7.518e-06, 3.998e-05, 0.0005469, 0.001951, 0.003824, 0.02924,  // variance of a wander in the work
5.69e-08, 1.003e-05, 0.0001463, 3.093e-05, 0.01566, 0.003197, 0.004117, 0.00931,  // variance of a bend in the level
3.568, 17.59, 2.761, 4.48, 5.14, 2.711, 1.185, 2.035,  // variance of a coefficient's logarithm
2.236, 1.244, 1.162, 0.3916, 0.8201, 1.084, 1.208, 0.4563,  // variance of a free number
6.039e-06, 9.906e-06, 0.0006337, 0.007503, 0.3511, 0.02601, 0.0234, 5.296,  // variance of the overlap of terms
1.141, 0.9729, 1.115, 0.8475, 1.028, 1.029, 0.9658, 0.5084,  // variance of a jump
6.787e-08, 3.236e-05, 1.599e-05, 0.06512, 8.67e-05, 0.0006007, 0.0003739, 0.002901,  // beyond the data, variance of a walk
5.204e-08, 1.249e-06, 0.0001522, 0.0006967, 0.0001573, 0.0007696, 0.01608, 0.004281,  // beyond the data, variance of a slope
1.827e-08, 9.309e-06, 1.064e-05, 8.563e-06, 0.002354, 0.00117, 0.003721, 0.0009763,  // beyond the data, variance of a slope, where the law is steep
3.854e-08, 4.358e-05, 9.862e-05, 7.348e-05, 0.01132, 0.003521, 0.01256, 0.006531,  // beyond the data, variance of a slope, where it is flat
2.512e-07, 1.638e-05, 2.156e-05, 0.0002306, 0.08772, 0.001372, 0.000441, 0.03193,  // beyond the data, variance of a slope, where it bends up
2.083e-08, 2.276e-05, 1.319e-05, 5.441e-05, 0.001452, 0.00821, 0.02585, 0.01204,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.337e-05, 3.834e-06, 7.433e-05, 0.0004053, 0.0001997, 0.006871, 0.005262,  // beyond the data, variance of a walk below the data
1.377e-07, 8.238e-06, 4.019e-05, 0.0001825, 0.0001155, 0.0003948, 0.0001851, 0.07394,  // beyond the cores, variance of a walk
3.349e-08, 0.0001093, 1.205e-05, 3.434e-05, 0.004092, 0.0002933, 0.0004568, 0.01023,  // beyond the cores, variance of a slope
4.427e-08, 6.779e-05, 6.876e-05, 0.0006781, 2.017e-05, 0.0006567, 0.3262, 0.007642,  // beyond the cores, variance of a slope, where the law is steep
3.642e-08, 9.861e-06, 5.823e-05, 0.0003127, 0.0001811, 0.0001143, 0.08988, 0.001919,  // beyond the cores, variance of a slope, where it is flat
3.224e-07, 0.0001197, 4.459e-06, 0.01037, 0.02319, 0.004323, 3.489e-05, 0.00701,  // beyond the cores, variance of a slope, where it bends up
8.157e-08, 3.334e-06, 0.0002292, 3.963e-06, 0.0001435, 0.001336, 0.004864, 0.009594,  // beyond the cores, variance of a slope, after an event
5.094e-07, 1.263e-05, 0.0001303, 0.0001864, 0.002651, 0.001157, 0.001059, 0.01755,  // beyond the cores, variance of a walk below the data
0.9042, 1.919, 5.573, 2.986, 1.723, 1.348, 3.595, 2.504,  // degrees of freedom
0.6593, 0.6517, 0.5142, 1.398, 0.3285, 0.4389, 0.4112, 0.933,  // inflation
1.055, 1.196, 1.114, 1.807, 1.142, 0.9636, 1.205, 1.337,  // skew
0, -0.03389, -0.005682, 0.07749, -0.01367, -0.008993, 0.1013, -0.01651,  // drift at once
0, 0.04772, -0.0009435, 0.02688, 0.08118, 0.002694, 0.002264, 0.001278,  // drift at a slope of -1
0, 0.03855, -0.06691, 0.1955, 0.3407, 0.07227, 0.07258, 0.01802,  // drift at a slope of 0
0, -0.02462, -0.01209, 0.01595, 0.1227, 0.01732, 0.1121, 0.09963,  // drift at a slope of 1/2
0, 0.02903, 0.09039, 0.07133, 0.003478, -0.005808, 0.0429, 0.01189,  // drift at a slope of 1
0, 0.000139, 0.009197, -0.01846, 0.01365, 0.1254, 0.1106, -0.05308,  // drift at a slope of 2
0, 0.02199, 0.06415, 0.1358, 0.2299, -0.05763, 0.1213, 0.01256,  // drift at a slope of 3
0, -0.1204, -0.09765, 0.01056, -0.1497, 0.04449, -0.03221, 0.1556,  // drift per rise of the slope
0, 0.03582, 0.03941, 0.03557, 0.04461, 0.04986, -0.05318, -0.00848,  // drift along cores at once
0, 0.0006078, 0.1125, 0.1344, 0.3337, 0.0824, 0.09803, 0.1849,  // drift along cores at a slope of -1
0, 0.00482, -0.03088, -0.03618, 0.03205, -0.003795, -0.05619, -0.0398,  // drift along cores at a slope of 0
0, 0.04597, 0.08542, -0.04747, -0.09829, -0.1915, 0.1401, 0.02437,  // drift along cores at a slope of 1/2
0, -0.01306, 0.02911, -0.04874, -0.07028, 0.05119, -0.1646, -0.01227,  // drift along cores at a slope of 1
0, -0.03764, 0.01211, -0.02444, -0.02914, -0.01375, -0.03136, -0.0428,  // drift along cores at a slope of 2
0, -0.00104, 0.002215, -0.007426, -0.0315, -0.007743, 0.0251, 0.02077,  // drift along cores at a slope of 3
0, 0.006277, 0.2793, 0.0217, -0.07484, -0.04339, -0.01869, -0.01883,  // drift along cores per rise of the slope
0, 0.00458, 0.001423, 0.0151, 0.05789, 0.001141, 0.003644, 0.02587,  // drift after a step
0.437, -0.7954, -0.5505, -0.4052, 0.4995, 0.3107, 0.7108, 0.01089,  // log odds of the kind, given any law
0.4355, -0.6379, 0.1628, 0.4195, -0.4262, -0.6787, 0.1316, 1.366,  // log odds of the kind, given a second term
-0.9769, 0.443, 0.3127, -0.5921, 0.05273, 1.391, 0.5993, -0.5833,  // log odds of the kind, given a third term
-0.3289, -0.07466, -0.04529, 0.2573, 0.6898, -0.1749, -0.002166, 0.5548,  // log odds of the kind, given an event
-1.26, 0.4837, 0.05508, -0.06923, 1.324, 0.7489, -1.943, 0.9264,  // log odds of the kind, given runs that were not repeated
0.3382, -1.175, -0.739, -0.3932, -0.1795, -0.1664, 0.2435, 1.166,  // log odds of the kind, given an uncommon factor
-0.2091,  // log odds of x
-0.9896,  // log odds of 1/x
-1.416,  // log odds of x^2
-1.871,  // log odds of x^3
-1.29,  // log odds of x log x
-1.362,  // log odds of log x
-1.568,  // log odds of x^(1/2)
-2.109,  // log odds of x^(3/2)
-2.619,  // log odds of x^(-1/2)
-3.465,  // log odds of x^4
-3.089,  // log odds of x^(-2/3)
-2.214,  // log odds of x^(2/3)
-2.117,  // log odds of x^(1/3)
-2.863,  // log odds of x^(4/3)
-2.561,  // log odds of x^(5/2)
-2.065,  // log odds of x^2 log x
-2.494,  // log odds of log^2 x
-3.653,  // log odds of log x / x
-2.526,  // log odds of 1/x^2
-3.367,  // log odds of another fraction
-3.392,  // log odds of another power with a logarithm
-4.119,  // log odds of another falling power
-4.757,  // log odds of a high power
-3.534,  // log odds of a free power
-1.402,  // log odds of an exponential with a whole base
-1.808,  // log odds of a plateau or another exponential
-1.03,  // log odds, along cores, of x
0.004725,  // log odds, along cores, of 1/x
-2.264,  // log odds, along cores, of x^2
-3.566,  // log odds, along cores, of x^3
-1.872,  // log odds, along cores, of x log x
-0.7494,  // log odds, along cores, of log x
-2.758,  // log odds, along cores, of x^(1/2)
-2.638,  // log odds, along cores, of x^(3/2)
-1.542,  // log odds, along cores, of x^(-1/2)
-2.929,  // log odds, along cores, of x^4
-1.599,  // log odds, along cores, of x^(-2/3)
-2.533,  // log odds, along cores, of x^(2/3)
-2.412,  // log odds, along cores, of x^(1/3)
-3.338,  // log odds, along cores, of x^(4/3)
-3.436,  // log odds, along cores, of x^(5/2)
-3.717,  // log odds, along cores, of x^2 log x
-2.308,  // log odds, along cores, of log^2 x
-1.189,  // log odds, along cores, of log x / x
-3.098,  // log odds, along cores, of 1/x^2
-3.474,  // log odds, along cores, of another fraction
-4.338,  // log odds, along cores, of another power with a logarithm
-5.991,  // log odds, along cores, of another falling power
-3.218,  // log odds, along cores, of a high power
-4.446,  // log odds, along cores, of a free power
-4.129,  // log odds, along cores, of an exponential with a whole base
-4.27,  // log odds, along cores, of a plateau or another exponential
-0.6727,  // log odds of a term
-0.5707,  // log odds of a term after the second
0.4288,  // log odds of a constant
-1.994,  // log odds of a negative constant
-2.206,  // log odds of a negative term
-2.106,  // log odds of a term that is faint everywhere
-0.8955,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
0.2831,  // log odds of a parameter without effect
-0.1528,  // log odds of a factor in a further term
-0.5302,  // log odds of a further factor of one parameter
0.1644,  // log odds of a further factor in one term
0.1633,  // log odds of a term with all parameters
-2.842,  // log odds of a change of regime
0.1554,  // log odds of a term of an earlier regime
-0.7314,  // log odds of a short last regime
-2.37,  // log odds of a knee
-2.265,  // log odds of an outlier at the edge
-2.103,  // log odds of a large one
1.343,  // log odds of a fast one
0.6917,  // log odds of a repeated one
-3.25,  // log odds of a step at the last value
0.4913,  // log odds of a large one
-1.601,  // log odds of a fast one
0.6008,  // temperature
-0.2808,  // temperature's power
-3.133,  // siblings' log affinity
0.5793,  // siblings' power for laws
0.6294,  // siblings' power for kinds
},
// The prior for several parameters.
{
1.842, 3.718, 5.537, 2.114, 0.3057, 0.232, 0.4851, 0.8452,  // variance of the noise that repetitions show
2.062e-07, 6.718e-07, 2.92e-05, 0.003924, 0.0002251, 0.002476, 0.001041, 0.001472,  // variance of the noise of single runs
1.92, 0.01247, 0.4093, 0.08911, 0.03119, 0.04447, 0.1861, 0.01474,  // variance of the noise that the residuals show
0.247, 7.134, 1.698, 2.708, 0.2128, 1.326, 1.043, 2.969,  // variance of rounding to the timer's ticks
0.008193, 0.007674, 0.2549, 0.2892, 0.0631, 0.0172, 0.06491, 0.02467,  // variance of a spike
1.115e-07, 3.175e-06, 5.088e-05, 1.761e-05, 5.308e-05, 0.001017, 0.0005746, 0.005343,  // variance of jitter from point to point
1.067e-06, 1.551e-06, 0.0006956, 5.186e-05, 4.613e-06, 0.07173, 0.04408, 0.001496,  // variance of jitter at small values
0.0001658, 0.02366, 0.5736, 0.2754, 0.3478, 0.0246, 0.07828, 0.01284,  // variance of rough jitter
1.187e-08, 5.28e-06, 0.0005032, 4.254e-05, 3.719e-05, 0.0002496, 0.0003638, 0.00234,  // variance of a wander that returns
3.801e-08, 1.515e-05, 3.464e-05, 6.901e-05, 0.0001154, 0.0009514, 0.0003133, 0.02527,  // variance of a random walk
2.867e-09, 4.215e-07, 0.0001823, 0.0002189, 0.000426, 0.0002281, 0.001955, 0.001315,  // variance of a bend
5.65e-08, 5.177e-06, 0.0009052, 3.631e-05, 0.01737, 0.0007712, 0.0006432, 0.001124,  // variance of a wide bend
1.123e-08, 0.001888, 0.0005692, 0.001435, 0.04297, 0.0002378, 0.0007683, 3.706,  // variance of a slope
7.175e-08, 0.000152, 2.428e-05, 0.0002712, 0.02257, 0.1013, 0.001653, 0.001236,  // variance of a bend at small values
7.581e-08, 3.915e-05, 0.000118, 3.909e-06, 4.565e-05, 0.001368, 0.01417, 0.001487,  // variance of a walk at small values
2.087e-05, 0.07858, 0.04531, 0.00982, 0.01954, 0.03139, 0.1124, 0.01421,  // variance of a rough wander
3.356e-05, 0.0142, 0.004862, 0.0236, 0.03636, 0.005326, 0.01937, 0.01236,  // variance of a rough bend
9.922e-05, 0.1763, 0.03048, 2.129, 0.001904, 0.0253, 0.03839, 0.008868,  // variance of a rough walk
8.909e-06, 0.0747, 0.003706, 10.75, 0.06198, 0.0105, 0.02176, 0.003723,  // variance of a rough walk of the slope
2.474e-08, 4.371e-06, 1.892e-06, 2.31e-05, 0.0005897, 0.0001824, 0.01441, 0.1378,  // variance of a local wander
2.509e-08, 3.558e-06, 8.685e-05, 4.093e-05, 0.0001233, 0.09993, 0.002397, 0.02898,  // variance of a local walk
1.667e-07, 1.419e-05, 4.875e-05, 2.796e-05, 0.0009855, 0.0007055, 0.0007415, 0.00301,  // variance of a local bend
2.403e-08, 3.207e-06, 0.000283, 3.465e-05, 0.0001068, 0.0004054, 0.0129, 0.002468,  // variance of a local wide bend
5.208e-08, 6.986e-06, 0.000323, 3.256e-05, 6.471e-05, 0.0005656, 0.003339, 0.004225,  // variance of a local slope
9.884e-08, 1.599e-06, 1.253e-05, 3.755e-05, 0.0001144, 0.0001126, 0.01833, 0.0217,  // variance of a local bend at small values
8.933e-09, 1.87e-06, 2.073e-05, 2.237e-05, 0.0001085, 0.000254, 0.006034, 0.01011,  // variance of a local walk at small values
0.0001318, 0.02527, 0.6854, 0.02131, 0.1344, 0.07969, 0.1172, 0.01231,  // variance of a local rough wander
1.416e-05, 0.02617, 0.02544, 0.005434, 0.001899, 0.0277, 0.03003, 0.02864,  // variance of a local rough bend
5.451e-05, 0.004251, 0.009118, 0.0197, 0.0217, 0.04447, 0.03311, 0.1008,  // variance of a local rough walk
2.476e-05, 0.001261, 0.1559, 0.00405, 0.0004626, 0.5623, 0.0106, 0.6248,  // variance of a local rough walk of the slope
1.06e-07, 3.212e-06, 1.265e-05, 4.5e-05, 4.896e-05, 0.0008621, 0.06376, 0.01052,  // variance of a walk of one line
3.398e-08, 8.85e-07, 0.0006472, 1.305e-05, 1.376e-05, 0.002663, 0.0007206, 0.03363,  // variance of a slope of one line
5.288e-05, 0.003257, 0.1168, 0.0318, 0.009545, 0.006689, 0.07378, 0.02097,  // variance of a rough wander of one line
1.2e-05, 0.0007258, 0.02726, 0.00381, 0.0001995, 0.07045, 0.133, 0.006303,  // variance of a rough bend of one line
4.771e-07, 9.659e-06, 8.579e-05, 5.366e-05, 2.092e-05, 0.003323, 0.007071, 0.002921,  // variance of a bend in the work
1.382e-07, 1.329e-05, 7.522e-06, 3.695e-05, 0.0005698, 0.001958, 0.00382, 0.02965,  // variance of a wander in the work
5.662e-08, 9.997e-06, 0.0001464, 3.086e-05, 0.02654, 0.0032, 0.004115, 0.009324,  // variance of a bend in the level
6.898, 14.54, 3.979, 2.825, 5.002, 2.453, 1.231, 3.268,  // variance of a coefficient's logarithm
2.271, 1.257, 1.157, 0.3712, 0.8282, 1.091, 1.186, 0.4523,  // variance of a free number
5.929e-06, 9.894e-06, 0.0006384, 0.007464, 0.3051, 0.02559, 0.02336, 4.758,  // variance of the overlap of terms
1.117, 0.9445, 1.096, 0.8366, 0.9617, 1.016, 0.9541, 0.5098,  // variance of a jump
6.525e-08, 2.565e-05, 1.598e-05, 0.09724, 8.26e-05, 0.0006027, 0.0003741, 0.002901,  // beyond the data, variance of a walk
4.799e-08, 1.256e-06, 0.0001531, 0.0007253, 0.0001514, 0.000773, 0.01605, 0.004287,  // beyond the data, variance of a slope
1.806e-08, 9.502e-06, 1.064e-05, 8.577e-06, 0.001916, 0.001166, 0.003721, 0.0009768,  // beyond the data, variance of a slope, where the law is steep
3.732e-08, 4.159e-05, 9.873e-05, 7.365e-05, 0.01135, 0.003515, 0.01249, 0.006525,  // beyond the data, variance of a slope, where it is flat
2.38e-07, 1.649e-05, 2.155e-05, 0.0002307, 0.1159, 0.00137, 0.0004409, 0.03192,  // beyond the data, variance of a slope, where it bends up
2.083e-08, 2.289e-05, 1.319e-05, 5.441e-05, 0.001171, 0.00821, 0.02585, 0.01204,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.34e-05, 3.834e-06, 7.433e-05, 0.0004018, 0.0001997, 0.00687, 0.005261,  // beyond the data, variance of a walk below the data
1.427e-07, 8.057e-06, 4.311e-05, 0.0002052, 0.000118, 0.0005636, 0.0002165, 0.0465,  // beyond the cores, variance of a walk
3.444e-08, 8.186e-05, 1.265e-05, 3.527e-05, 0.002448, 0.000478, 0.0005815, 0.0103,  // beyond the cores, variance of a slope
4.545e-08, 6.766e-05, 6.928e-05, 0.0006809, 2.017e-05, 0.0006631, 0.3292, 0.007175,  // beyond the cores, variance of a slope, where the law is steep
3.685e-08, 9.01e-06, 6.475e-05, 0.0003466, 0.0001781, 0.0001283, 0.06119, 0.002045,  // beyond the cores, variance of a slope, where it is flat
3.158e-07, 0.0001193, 4.461e-06, 0.0103, 0.01815, 0.004271, 3.488e-05, 0.007056,  // beyond the cores, variance of a slope, where it bends up
8.176e-08, 3.334e-06, 0.0002293, 3.963e-06, 0.0001434, 0.001335, 0.004899, 0.009372,  // beyond the cores, variance of a slope, after an event
5.087e-07, 1.257e-05, 0.0001299, 0.0001864, 0.002729, 0.001154, 0.001062, 0.01999,  // beyond the cores, variance of a walk below the data
1.706, 1.392, 5.125, 2.627, 1.927, 1.4, 3.649, 2.97,  // degrees of freedom
0.7522, 0.744, 0.5599, 1.785, 0.2847, 0.468, 0.4612, 0.9491,  // inflation
1.027, 1.309, 1.095, 1.905, 1.168, 0.974, 1.198, 1.342,  // skew
0, -0.05823, 0.001225, 0.08721, -0.0364, -0.006327, 0.1053, -0.01584,  // drift at once
0, 0.05726, 0.0003428, 0.02952, 0.09016, 0.00299, 0.002474, 0.001308,  // drift at a slope of -1
0, 0.09305, -0.0601, 0.214, 0.3506, 0.07374, 0.07318, 0.01838,  // drift at a slope of 0
0, -0.02074, -0.009963, 0.01556, 0.1235, 0.01599, 0.1124, 0.09945,  // drift at a slope of 1/2
0, 0.06242, 0.1164, 0.06885, 0.05785, -0.003735, 0.04472, 0.01253,  // drift at a slope of 1
0, 0.003135, 0.008931, -0.0204, 0.01957, 0.1257, 0.1107, -0.05301,  // drift at a slope of 2
0, 0.02529, 0.06404, 0.14, 0.2298, -0.05774, 0.1212, 0.01252,  // drift at a slope of 3
0, -0.1142, -0.1034, 0.01533, -0.1641, 0.04336, -0.03188, 0.1557,  // drift per rise of the slope
0, 0.01956, 0.03291, 0.03236, 0.03035, 0.0404, -0.04887, -0.01466,  // drift along cores at once
0, 0.035, 0.09419, 0.1282, 0.2771, 0.07754, 0.08593, 0.1582,  // drift along cores at a slope of -1
0, 0.003711, -0.01807, -0.03579, 0.01167, -0.004167, -0.04345, -0.03993,  // drift along cores at a slope of 0
0, 0.04461, 0.06785, -0.04622, -0.09039, -0.172, 0.1247, 0.01871,  // drift along cores at a slope of 1/2
0, -0.01338, 0.02231, -0.04655, -0.07336, 0.03467, -0.1528, -0.01144,  // drift along cores at a slope of 1
0, -0.03985, 0.007835, -0.02439, -0.02705, -0.01582, -0.02793, -0.03607,  // drift along cores at a slope of 2
0, -0.003004, 0.0007955, -0.007125, -0.0304, -0.007182, 0.02217, 0.01768,  // drift along cores at a slope of 3
0, 0.01113, 0.2439, 0.0181, -0.09056, -0.04268, -0.016, -0.01858,  // drift along cores per rise of the slope
0, 0.005471, 0.0007601, 0.0142, 0.05038, 0.001062, 0.003376, 0.02425,  // drift after a step
0.1746, -0.6012, -0.8118, 0.09698, 0.4723, 0.08685, 0.6484, 0.04093,  // log odds of the kind, given any law
-0.4658, -0.3684, 0.05524, 0.8586, -0.131, -0.3385, 0.2505, 1.058,  // log odds of the kind, given a second term
-0.9869, 0.5613, 0.3499, -0.5987, 0.1156, 1.464, 0.6426, -0.6058,  // log odds of the kind, given a third term
-0.3027, -0.09047, -0.02903, 0.2449, 0.7063, -0.1552, 0.002877, 0.5345,  // log odds of the kind, given an event
-0.7368, 0.6136, -0.01581, 0.2266, 0.6303, 0.5298, -1.807, 0.7819,  // log odds of the kind, given runs that were not repeated
0.0589, -1.362, -0.6187, -0.2637, 0.2012, -0.3286, 0.1991, 1.056,  // log odds of the kind, given an uncommon factor
-0.5177,  // log odds of x
-0.9733,  // log odds of 1/x
-1.725,  // log odds of x^2
-2.118,  // log odds of x^3
-1.427,  // log odds of x log x
-1.34,  // log odds of log x
-1.492,  // log odds of x^(1/2)
-1.774,  // log odds of x^(3/2)
-2.608,  // log odds of x^(-1/2)
-3.451,  // log odds of x^4
-3.102,  // log odds of x^(-2/3)
-2.025,  // log odds of x^(2/3)
-1.983,  // log odds of x^(1/3)
-2.819,  // log odds of x^(4/3)
-2.35,  // log odds of x^(5/2)
-1.9,  // log odds of x^2 log x
-2.412,  // log odds of log^2 x
-3.662,  // log odds of log x / x
-2.538,  // log odds of 1/x^2
-3.367,  // log odds of another fraction
-3.257,  // log odds of another power with a logarithm
-4.04,  // log odds of another falling power
-4.757,  // log odds of a high power
-3.436,  // log odds of a free power
-1.412,  // log odds of an exponential with a whole base
-1.86,  // log odds of a plateau or another exponential
-0.7198,  // log odds, along cores, of x
-0.09532,  // log odds, along cores, of 1/x
-2.322,  // log odds, along cores, of x^2
-3.454,  // log odds, along cores, of x^3
-1.777,  // log odds, along cores, of x log x
-0.4773,  // log odds, along cores, of log x
-2.734,  // log odds, along cores, of x^(1/2)
-2.569,  // log odds, along cores, of x^(3/2)
-1.546,  // log odds, along cores, of x^(-1/2)
-2.993,  // log odds, along cores, of x^4
-1.893,  // log odds, along cores, of x^(-2/3)
-2.546,  // log odds, along cores, of x^(2/3)
-2.393,  // log odds, along cores, of x^(1/3)
-3.257,  // log odds, along cores, of x^(4/3)
-3.449,  // log odds, along cores, of x^(5/2)
-3.628,  // log odds, along cores, of x^2 log x
-2.296,  // log odds, along cores, of log^2 x
-1.475,  // log odds, along cores, of log x / x
-3.15,  // log odds, along cores, of 1/x^2
-3.648,  // log odds, along cores, of another fraction
-4.137,  // log odds, along cores, of another power with a logarithm
-5.899,  // log odds, along cores, of another falling power
-3.316,  // log odds, along cores, of a high power
-4.312,  // log odds, along cores, of a free power
-4.121,  // log odds, along cores, of an exponential with a whole base
-4.132,  // log odds, along cores, of a plateau or another exponential
-0.1838,  // log odds of a term
-0.05798,  // log odds of a term after the second
0.5943,  // log odds of a constant
-1.805,  // log odds of a negative constant
-2.17,  // log odds of a negative term
-1.159,  // log odds of a term that is faint everywhere
-0.9876,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.3734,  // log odds of a parameter without effect
-0.1366,  // log odds of a factor in a further term
-0.2273,  // log odds of a further factor of one parameter
0.6683,  // log odds of a further factor in one term
0.4359,  // log odds of a term with all parameters
-2.811,  // log odds of a change of regime
0.2135,  // log odds of a term of an earlier regime
-0.7648,  // log odds of a short last regime
-2.295,  // log odds of a knee
-2.338,  // log odds of an outlier at the edge
-1.855,  // log odds of a large one
1.228,  // log odds of a fast one
0.5632,  // log odds of a repeated one
-3.303,  // log odds of a step at the last value
0.4158,  // log odds of a large one
-1.578,  // log odds of a fast one
0.5192,  // temperature
-0.3645,  // temperature's power
-3.226,  // siblings' log affinity
0.5821,  // siblings' power for laws
0.4942,  // siblings' power for kinds
},
// The prior for several, of which one counts cores.
{
0.8386, 3.03, 5.671, 2.746, 0.2054, 0.2322, 0.4791, 0.8374,  // variance of the noise that repetitions show
2.055e-07, 7.109e-07, 2.919e-05, 0.00332, 0.0003263, 0.002535, 0.001041, 0.001475,  // variance of the noise of single runs
1.052, 0.01968, 0.3524, 0.08357, 0.02727, 0.04558, 0.1867, 0.01609,  // variance of the noise that the residuals show
0.3044, 5.338, 1.703, 2.721, 0.1939, 1.297, 1.041, 2.972,  // variance of rounding to the timer's ticks
0.006798, 0.008089, 0.261, 0.3253, 0.1182, 0.0172, 0.06507, 0.02497,  // variance of a spike
1.115e-07, 3.808e-06, 5.312e-05, 1.914e-05, 4.934e-05, 0.001033, 0.0005776, 0.005394,  // variance of jitter from point to point
1.47e-06, 2.206e-06, 0.0006337, 4.452e-05, 4.662e-06, 0.04792, 0.0319, 0.001477,  // variance of jitter at small values
0.0001638, 0.03136, 0.614, 0.3615, 0.1044, 0.02462, 0.07845, 0.01286,  // variance of rough jitter
1.185e-08, 6.035e-06, 0.0005357, 4.284e-05, 3.714e-05, 0.0002494, 0.0003642, 0.002351,  // variance of a wander that returns
3.755e-08, 1.708e-05, 3.471e-05, 6.923e-05, 0.0001153, 0.0009541, 0.0003135, 0.02555,  // variance of a random walk
2.866e-09, 4.217e-07, 0.0001829, 0.0002197, 0.000427, 0.0002282, 0.001958, 0.001316,  // variance of a bend
5.456e-08, 5.128e-06, 0.00096, 3.631e-05, 0.09027, 0.0007793, 0.0006432, 0.001123,  // variance of a wide bend
1.106e-08, 0.00158, 0.0005901, 0.001573, 0.05704, 0.0002386, 0.0007702, 3.763,  // variance of a slope
7.026e-08, 0.0002334, 2.431e-05, 0.0002785, 0.04956, 0.08647, 0.00165, 0.001235,  // variance of a bend at small values
7.321e-08, 6.849e-05, 0.0001183, 3.908e-06, 4.574e-05, 0.001363, 0.0137, 0.001486,  // variance of a walk at small values
2.079e-05, 0.1199, 0.04552, 0.009783, 0.03255, 0.03147, 0.1122, 0.01423,  // variance of a rough wander
3.33e-05, 0.01532, 0.00487, 0.02268, 0.03464, 0.005348, 0.01946, 0.01246,  // variance of a rough bend
9.654e-05, 0.1168, 0.03028, 1.323, 0.001878, 0.02541, 0.03865, 0.00886,  // variance of a rough walk
9.437e-06, 0.09351, 0.003699, 10.2, 0.06393, 0.01054, 0.02202, 0.003724,  // variance of a rough walk of the slope
2.467e-08, 4.876e-06, 1.892e-06, 2.35e-05, 0.0007756, 0.0001825, 0.01496, 0.1574,  // variance of a local wander
2.491e-08, 3.762e-06, 8.743e-05, 4.16e-05, 0.00012, 0.11, 0.002412, 0.02957,  // variance of a local walk
1.584e-07, 1.582e-05, 4.885e-05, 2.854e-05, 0.0008595, 0.0007077, 0.0007429, 0.003021,  // variance of a local bend
2.127e-08, 4.404e-06, 0.0003025, 3.305e-05, 0.0001217, 0.0004107, 0.01221, 0.002521,  // variance of a local wide bend
4.982e-08, 8.538e-06, 0.0003265, 3.36e-05, 6.134e-05, 0.0005709, 0.003366, 0.004248,  // variance of a local slope
9.762e-08, 1.704e-06, 1.254e-05, 3.836e-05, 0.000153, 0.0001126, 0.01771, 0.02173,  // variance of a local bend at small values
8.919e-09, 2.02e-06, 2.075e-05, 2.233e-05, 0.0001063, 0.000254, 0.005934, 0.01013,  // variance of a local walk at small values
0.0001263, 0.03383, 0.6199, 0.02356, 0.1259, 0.08064, 0.1178, 0.01231,  // variance of a local rough wander
1.217e-05, 0.02015, 0.02545, 0.006245, 0.001892, 0.02846, 0.03047, 0.02891,  // variance of a local rough bend
5.416e-05, 0.004681, 0.009116, 0.01955, 0.01553, 0.04499, 0.0333, 0.09995,  // variance of a local rough walk
2.083e-05, 0.002327, 0.1585, 0.003647, 0.0004421, 0.6352, 0.01045, 0.6351,  // variance of a local rough walk of the slope
1.023e-07, 3.95e-06, 1.269e-05, 4.752e-05, 4.426e-05, 0.0008661, 0.07924, 0.01068,  // variance of a walk of one line
3.336e-08, 9.969e-07, 0.0006503, 1.309e-05, 1.218e-05, 0.002752, 0.0007259, 0.03638,  // variance of a slope of one line
5.212e-05, 0.004134, 0.1128, 0.04881, 0.008075, 0.006696, 0.07462, 0.0211,  // variance of a rough wander of one line
1.027e-05, 0.0006933, 0.02781, 0.006819, 0.0002035, 0.07387, 0.1362, 0.006521,  // variance of a rough bend of one line
4.179e-07, 9.632e-06, 8.451e-05, 5.888e-05, 2.095e-05, 0.003342, 0.007097, 0.002919,  // variance of a bend in the work
1.337e-07, 1.356e-05, 7.519e-06, 3.947e-05, 0.0006322, 0.001966, 0.003842, 0.02908,  // variance of a wander in the work
5.658e-08, 1.01e-05, 0.0001463, 3.095e-05, 0.0301, 0.003221, 0.004132, 0.009317,  // variance of a bend in the level
6.887, 15.94, 4.514, 3.984, 3.394, 2.263, 1.166, 3.116,  // variance of a coefficient's logarithm
2.255, 1.235, 1.155, 0.3905, 0.8078, 1.09, 1.186, 0.4522,  // variance of a free number
5.846e-06, 9.905e-06, 0.0006399, 0.007622, 0.3516, 0.02571, 0.02339, 4.827,  // variance of the overlap of terms
1.127, 0.9508, 1.096, 0.8353, 0.9824, 1.015, 0.9542, 0.5114,  // variance of a jump
6.589e-08, 3.221e-05, 1.599e-05, 0.0923, 8.214e-05, 0.0005944, 0.0003743, 0.002905,  // beyond the data, variance of a walk
4.872e-08, 1.249e-06, 0.0001536, 0.0006924, 0.0001491, 0.0007759, 0.01693, 0.004285,  // beyond the data, variance of a slope
1.809e-08, 9.325e-06, 1.066e-05, 8.564e-06, 0.002258, 0.00119, 0.003732, 0.0009766,  // beyond the data, variance of a slope, where the law is steep
3.759e-08, 4.333e-05, 9.88e-05, 7.345e-05, 0.009225, 0.00355, 0.01272, 0.006528,  // beyond the data, variance of a slope, where it is flat
2.419e-07, 1.641e-05, 2.159e-05, 0.0002305, 0.101, 0.001381, 0.0004409, 0.03191,  // beyond the data, variance of a slope, where it bends up
2.083e-08, 2.276e-05, 1.319e-05, 5.441e-05, 0.001416, 0.008207, 0.02585, 0.01204,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.335e-05, 3.834e-06, 7.43e-05, 0.0004035, 0.0001997, 0.00687, 0.005262,  // beyond the data, variance of a walk below the data
1.369e-07, 7.957e-06, 4.312e-05, 0.00021, 0.0001197, 0.0005749, 0.0002172, 0.04722,  // beyond the cores, variance of a walk
3.336e-08, 7.984e-05, 1.265e-05, 3.552e-05, 0.002365, 0.0004899, 0.0005894, 0.01048,  // beyond the cores, variance of a slope
4.54e-08, 6.813e-05, 6.93e-05, 0.0006847, 2.019e-05, 0.0006636, 0.385, 0.007181,  // beyond the cores, variance of a slope, where the law is steep
3.612e-08, 8.94e-06, 6.472e-05, 0.0003514, 0.0001747, 0.0001287, 0.06057, 0.002047,  // beyond the cores, variance of a slope, where it is flat
3.051e-07, 0.0001184, 4.461e-06, 0.01076, 0.02172, 0.004328, 3.488e-05, 0.007058,  // beyond the cores, variance of a slope, where it bends up
8.176e-08, 3.334e-06, 0.0002293, 3.963e-06, 0.0001437, 0.001335, 0.004899, 0.009372,  // beyond the cores, variance of a slope, after an event
5.087e-07, 1.256e-05, 0.0001299, 0.0001864, 0.002873, 0.001154, 0.001062, 0.02,  // beyond the cores, variance of a walk below the data
2.008, 1.948, 4.857, 2.855, 2.632, 1.324, 3.695, 2.993,  // degrees of freedom
0.5944, 0.7093, 0.5807, 1.836, 0.3502, 0.4793, 0.4672, 0.9284,  // inflation
0.9911, 1.258, 1.046, 1.901, 1.044, 0.8982, 1.089, 1.315,  // skew
0, -0.06282, -0.01529, 0.07469, -0.03985, -0.01548, 0.09692, -0.01642,  // drift at once
0, 0.04767, -0.0009865, 0.02687, 0.07981, 0.002765, 0.002267, 0.001284,  // drift at a slope of -1
0, 0.0396, -0.06478, 0.2, 0.3817, 0.07784, 0.07345, 0.01881,  // drift at a slope of 0
0, -0.03861, -0.01431, 0.01544, 0.1379, 0.01122, 0.1121, 0.09967,  // drift at a slope of 1/2
0, 0.0002141, 0.06852, 0.06807, -0.02484, -0.02298, 0.04162, 0.01161,  // drift at a slope of 1
0, 0.01298, 0.0076, -0.01805, 0.0007148, 0.1214, 0.1085, -0.05309,  // drift at a slope of 2
0, 0.01516, 0.05719, 0.134, 0.2471, -0.05888, 0.1194, 0.01238,  // drift at a slope of 3
0, -0.1127, -0.1115, 0.01098, -0.1625, 0.03044, -0.03464, 0.1556,  // drift per rise of the slope
0, 0.009228, 0.02546, 0.03665, 0.03993, 0.02251, -0.0621, -0.01787,  // drift along cores at once
0, 0.07606, 0.1007, 0.1417, 0.2851, 0.07864, 0.08886, 0.1585,  // drift along cores at a slope of -1
0, 0.005938, -0.02513, -0.0341, 0.002097, -0.01723, -0.04764, -0.04177,  // drift along cores at a slope of 0
0, 0.05238, 0.07062, -0.04411, -0.07864, -0.1724, 0.1237, 0.01755,  // drift along cores at a slope of 1/2
0, -0.01808, 0.017, -0.04887, -0.09862, 0.02856, -0.1689, -0.01413,  // drift along cores at a slope of 1
0, -0.05079, 0.00502, -0.02869, -0.04307, -0.01807, -0.02906, -0.03675,  // drift along cores at a slope of 2
0, -0.003171, 0.0008322, -0.01028, -0.03367, -0.007185, 0.02212, 0.01764,  // drift along cores at a slope of 3
0, 0.01689, 0.2395, 0.022, -0.1164, -0.04773, -0.01741, -0.01868,  // drift along cores per rise of the slope
0, 0.005471, 0.0007601, 0.0142, 0.05038, 0.001062, 0.003376, 0.02425,  // drift after a step
0.1482, -0.9035, -0.9118, -0.2529, 1.003, 0.1837, 0.7674, -0.0548,  // log odds of the kind, given any law
-0.2531, -0.377, 0.05141, 0.5464, 0.1023, -0.2261, 0.2979, 0.9445,  // log odds of the kind, given a second term
-1, 0.5208, 0.3529, -0.6246, 0.1151, 1.575, 0.6483, -0.6162,  // log odds of the kind, given a third term
-0.4424, -0.05093, -0.02699, 0.2915, 0.8069, -0.1543, 0.002223, 0.534,  // log odds of the kind, given an event
-0.7366, 0.3497, 0.01766, -0.08784, 1.119, 0.5817, -1.802, 0.7129,  // log odds of the kind, given runs that were not repeated
0.237, -1.149, -0.6972, -0.3584, 0.154, -0.3267, 0.197, 0.9983,  // log odds of the kind, given an uncommon factor
-0.3323,  // log odds of x
-1.043,  // log odds of 1/x
-1.651,  // log odds of x^2
-1.954,  // log odds of x^3
-1.293,  // log odds of x log x
-1.378,  // log odds of log x
-1.785,  // log odds of x^(1/2)
-1.989,  // log odds of x^(3/2)
-2.625,  // log odds of x^(-1/2)
-3.428,  // log odds of x^4
-3.091,  // log odds of x^(-2/3)
-2.21,  // log odds of x^(2/3)
-2.218,  // log odds of x^(1/3)
-2.891,  // log odds of x^(4/3)
-2.385,  // log odds of x^(5/2)
-2.097,  // log odds of x^2 log x
-2.375,  // log odds of log^2 x
-3.656,  // log odds of log x / x
-2.531,  // log odds of 1/x^2
-3.089,  // log odds of another fraction
-3.167,  // log odds of another power with a logarithm
-4.09,  // log odds of another falling power
-4.743,  // log odds of a high power
-3.426,  // log odds of a free power
-1.403,  // log odds of an exponential with a whole base
-1.843,  // log odds of a plateau or another exponential
-0.3635,  // log odds, along cores, of x
-0.361,  // log odds, along cores, of 1/x
-2.521,  // log odds, along cores, of x^2
-3.818,  // log odds, along cores, of x^3
-1.822,  // log odds, along cores, of x log x
-0.1171,  // log odds, along cores, of log x
-2.699,  // log odds, along cores, of x^(1/2)
-2.559,  // log odds, along cores, of x^(3/2)
-1.338,  // log odds, along cores, of x^(-1/2)
-2.993,  // log odds, along cores, of x^4
-1.998,  // log odds, along cores, of x^(-2/3)
-2.555,  // log odds, along cores, of x^(2/3)
-2.352,  // log odds, along cores, of x^(1/3)
-3.181,  // log odds, along cores, of x^(4/3)
-3.454,  // log odds, along cores, of x^(5/2)
-3.665,  // log odds, along cores, of x^2 log x
-2.259,  // log odds, along cores, of log^2 x
-1.478,  // log odds, along cores, of log x / x
-3.037,  // log odds, along cores, of 1/x^2
-3.507,  // log odds, along cores, of another fraction
-3.948,  // log odds, along cores, of another power with a logarithm
-6.101,  // log odds, along cores, of another falling power
-3.316,  // log odds, along cores, of a high power
-4.315,  // log odds, along cores, of a free power
-4.121,  // log odds, along cores, of an exponential with a whole base
-4.135,  // log odds, along cores, of a plateau or another exponential
0.2161,  // log odds of a term
-0.1042,  // log odds of a term after the second
0.2911,  // log odds of a constant
-1.744,  // log odds of a negative constant
-2.106,  // log odds of a negative term
-1.649,  // log odds of a term that is faint everywhere
-0.7384,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.4966,  // log odds of a parameter without effect
-0.4505,  // log odds of a factor in a further term
-0.2413,  // log odds of a further factor of one parameter
-0.1783,  // log odds of a further factor in one term
0.04462,  // log odds of a term with all parameters
-2.742,  // log odds of a change of regime
0.2158,  // log odds of a term of an earlier regime
-0.6347,  // log odds of a short last regime
-2.378,  // log odds of a knee
-2.42,  // log odds of an outlier at the edge
-1.952,  // log odds of a large one
1.198,  // log odds of a fast one
0.5632,  // log odds of a repeated one
-3.303,  // log odds of a step at the last value
0.4158,  // log odds of a large one
-1.578,  // log odds of a fast one
0.4564,  // temperature
-0.2796,  // temperature's power
-3.362,  // siblings' log affinity
0.5613,  // siblings' power for laws
0.4846,  // siblings' power for kinds
},
// The prior for memory.
{
1.235, 3.73, 5.53, 2.366, 0.2971, 0.2322, 0.481, 0.8401,  // variance of the noise that repetitions show
2.088e-07, 6.982e-07, 2.913e-05, 0.002746, 0.0003099, 0.002409, 0.001046, 0.001504,  // variance of the noise of single runs
0.45, 0.01701, 0.3756, 0.08254, 0.0337, 0.04437, 0.1871, 0.01613,  // variance of the noise that the residuals show
0.162, 5.119, 1.717, 2.84, 0.2031, 1.257, 1.053, 2.98,  // variance of rounding to the timer's ticks
0.006829, 0.008449, 0.2588, 0.2868, 0.09819, 0.01707, 0.06494, 0.02477,  // variance of a spike
1.145e-07, 3.722e-06, 5.26e-05, 2.055e-05, 4.842e-05, 0.001022, 0.0005807, 0.005362,  // variance of jitter from point to point
1.554e-06, 1.92e-06, 0.0007089, 6.654e-05, 5.03e-06, 0.05127, 0.04163, 0.001515,  // variance of jitter at small values
0.0001683, 0.02907, 0.6268, 0.2898, 0.1911, 0.0246, 0.07495, 0.01294,  // variance of rough jitter
1.2e-08, 6.158e-06, 0.0005281, 4.536e-05, 3.565e-05, 0.0002494, 0.0003628, 0.002369,  // variance of a wander that returns
3.892e-08, 1.727e-05, 3.471e-05, 7.122e-05, 0.0001115, 0.0009495, 0.0003129, 0.02552,  // variance of a random walk
2.87e-09, 4.217e-07, 0.0001832, 0.0002241, 0.0004269, 0.000228, 0.00195, 0.001314,  // variance of a bend
5.887e-08, 5.125e-06, 0.0009123, 3.641e-05, 0.02069, 0.00077, 0.000644, 0.001125,  // variance of a wide bend
1.144e-08, 0.001439, 0.0005719, 0.001753, 0.01722, 0.0002376, 0.0007672, 4.263,  // variance of a slope
7.303e-08, 0.0001631, 2.429e-05, 0.0002876, 0.025, 0.09669, 0.001655, 0.001236,  // variance of a bend at small values
7.817e-08, 6.208e-05, 0.0001182, 3.922e-06, 4.583e-05, 0.001366, 0.0144, 0.001499,  // variance of a walk at small values
2.105e-05, 0.1112, 0.04554, 0.0098, 0.03079, 0.03158, 0.1087, 0.01423,  // variance of a rough wander
3.623e-05, 0.01613, 0.00486, 0.02509, 0.03904, 0.005364, 0.01896, 0.01216,  // variance of a rough bend
0.0001055, 0.164, 0.03056, 1.525, 0.001913, 0.02552, 0.03801, 0.008867,  // variance of a rough walk
9.77e-06, 0.09219, 0.00369, 10.36, 0.04497, 0.01076, 0.02098, 0.003715,  // variance of a rough walk of the slope
2.522e-08, 4.916e-06, 1.892e-06, 2.535e-05, 0.0006307, 0.0001823, 0.01444, 0.1429,  // variance of a local wander
2.559e-08, 3.75e-06, 8.718e-05, 4.582e-05, 0.0001293, 0.09685, 0.002399, 0.02882,  // variance of a local walk
1.776e-07, 1.579e-05, 4.883e-05, 2.963e-05, 0.0008081, 0.0007047, 0.0007417, 0.003009,  // variance of a local bend
2.638e-08, 5.482e-06, 0.0003135, 4.725e-05, 0.0001041, 0.000402, 0.01289, 0.002457,  // variance of a local wide bend
5.641e-08, 8.715e-06, 0.0003178, 3.72e-05, 6.497e-05, 0.0005652, 0.003341, 0.004222,  // variance of a local slope
1.068e-07, 1.688e-06, 1.254e-05, 4.218e-05, 0.0001218, 0.0001125, 0.01831, 0.02156,  // variance of a local bend at small values
9.001e-09, 1.992e-06, 2.072e-05, 2.49e-05, 0.0001052, 0.0002539, 0.006042, 0.01005,  // variance of a local walk at small values
0.0001392, 0.02966, 0.6365, 0.02342, 0.1544, 0.08003, 0.1173, 0.01232,  // variance of a local rough wander
1.6e-05, 0.02694, 0.0255, 0.006419, 0.002259, 0.02804, 0.0301, 0.02835,  // variance of a local rough bend
5.708e-05, 0.004711, 0.009102, 0.02125, 0.01873, 0.04449, 0.03311, 0.1009,  // variance of a local rough walk
2.664e-05, 0.001954, 0.133, 0.004459, 0.0005145, 0.5314, 0.01059, 0.5889,  // variance of a local rough walk of the slope
1.134e-07, 3.92e-06, 1.268e-05, 6.191e-05, 5.276e-05, 0.0008612, 0.06301, 0.01045,  // variance of a walk of one line
3.58e-08, 9.976e-07, 0.0005967, 1.557e-05, 1.483e-05, 0.002647, 0.0007208, 0.03391,  // variance of a slope of one line
5.47e-05, 0.004242, 0.1136, 0.04148, 0.008843, 0.006692, 0.07384, 0.02111,  // variance of a rough wander of one line
1.315e-05, 0.0009001, 0.03023, 0.006237, 0.0002545, 0.07376, 0.1335, 0.006424,  // variance of a rough bend of one line
4.998e-07, 9.606e-06, 8.45e-05, 5.89e-05, 2.088e-05, 0.003308, 0.007075, 0.002919,  // variance of a bend in the work
1.411e-07, 1.328e-05, 7.519e-06, 3.992e-05, 0.0005363, 0.001951, 0.003824, 0.02924,  // variance of a wander in the work
5.706e-08, 1.005e-05, 0.0001463, 3.096e-05, 0.01315, 0.003197, 0.004117, 0.00931,  // variance of a bend in the level
4.413, 13.85, 3.992, 4.108, 4.306, 2.443, 1.286, 3.33,  // variance of a coefficient's logarithm
2.237, 1.244, 1.156, 0.3909, 0.8218, 1.091, 1.186, 0.4523,  // variance of a free number
6.085e-06, 9.905e-06, 0.0006387, 0.007318, 0.2783, 0.02562, 0.02336, 4.896,  // variance of the overlap of terms
1.146, 0.9539, 1.096, 0.8409, 0.9647, 1.015, 0.954, 0.5114,  // variance of a jump
6.714e-08, 3.254e-05, 1.6e-05, 0.06572, 8.465e-05, 0.0005987, 0.0003721, 0.00288,  // beyond the data, variance of a walk
5.07e-08, 1.249e-06, 0.000153, 0.0006958, 0.0001532, 0.0007562, 0.01384, 0.00425,  // beyond the data, variance of a slope
1.816e-08, 9.348e-06, 1.064e-05, 8.563e-06, 0.00291, 0.001168, 0.003711, 0.0009762,  // beyond the data, variance of a slope, where the law is steep
3.816e-08, 4.446e-05, 9.862e-05, 7.348e-05, 0.009407, 0.003559, 0.01247, 0.00651,  // beyond the data, variance of a slope, where it is flat
2.504e-07, 1.638e-05, 2.156e-05, 0.0002306, 0.08919, 0.001373, 0.0004411, 0.03192,  // beyond the data, variance of a slope, where it bends up
2.082e-08, 2.276e-05, 1.319e-05, 5.441e-05, 0.00146, 0.008212, 0.02585, 0.01205,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.337e-05, 3.834e-06, 7.433e-05, 0.0004089, 0.0001997, 0.006872, 0.005264,  // beyond the data, variance of a walk below the data
1.417e-07, 8.024e-06, 4.31e-05, 0.0002042, 0.0001167, 0.0005635, 0.0002165, 0.04644,  // beyond the cores, variance of a walk
3.426e-08, 8.04e-05, 1.265e-05, 3.525e-05, 0.002102, 0.000478, 0.0005815, 0.0103,  // beyond the cores, variance of a slope
4.545e-08, 6.952e-05, 6.928e-05, 0.0006805, 2.017e-05, 0.0006631, 0.3293, 0.007175,  // beyond the cores, variance of a slope, where the law is steep
3.676e-08, 8.964e-06, 6.475e-05, 0.0003457, 0.0001762, 0.0001283, 0.06101, 0.002045,  // beyond the cores, variance of a slope, where it is flat
3.166e-07, 0.0001193, 4.461e-06, 0.01029, 0.01814, 0.004271, 3.488e-05, 0.007056,  // beyond the cores, variance of a slope, where it bends up
8.176e-08, 3.334e-06, 0.0002293, 3.963e-06, 0.0001434, 0.001335, 0.004898, 0.009372,  // beyond the cores, variance of a slope, after an event
5.088e-07, 1.257e-05, 0.0001299, 0.0001864, 0.002725, 0.001154, 0.001062, 0.01999,  // beyond the cores, variance of a walk below the data
1.696, 1.933, 5.108, 2.867, 1.807, 1.339, 3.607, 2.957,  // degrees of freedom
0.6845, 0.7106, 0.5777, 1.693, 0.3282, 0.4684, 0.4556, 0.946,  // inflation
1.012, 1.209, 1.084, 1.862, 1.102, 0.9658, 1.172, 1.336,  // skew
0, -0.03862, 0.001592, 0.07642, 0.0001527, -0.008324, 0.1012, -0.01902,  // drift at once
0, 0.04772, -0.0009434, 0.02688, 0.08119, 0.002694, 0.002264, 0.001286,  // drift at a slope of -1
0, 0.03169, -0.06869, 0.1955, 0.3378, 0.07264, 0.07337, 0.01813,  // drift at a slope of 0
0, -0.03642, -0.01241, 0.01605, 0.1215, 0.01785, 0.1119, 0.09929,  // drift at a slope of 1/2
0, 0.005295, 0.0946, 0.0702, -0.003044, -0.006106, 0.04388, 0.009801,  // drift at a slope of 1
0, 0.008018, 0.01279, -0.01849, 0.04256, 0.1245, 0.1101, -0.05319,  // drift at a slope of 2
0, 0.02255, 0.06414, 0.1374, 0.2331, -0.05764, 0.1213, 0.01255,  // drift at a slope of 3
0, -0.1172, -0.09701, 0.01141, -0.1495, 0.04244, -0.03204, 0.1554,  // drift per rise of the slope
0, 0.007574, 0.03176, 0.03165, 0.02872, 0.04063, -0.04876, -0.01459,  // drift along cores at once
0, 0.03338, 0.09418, 0.1281, 0.2773, 0.07755, 0.08594, 0.1582,  // drift along cores at a slope of -1
0, -0.00637, -0.01841, -0.03587, 0.007006, -0.004049, -0.04342, -0.0399,  // drift along cores at a slope of 0
0, 0.04433, 0.06734, -0.04633, -0.08986, -0.1719, 0.1247, 0.01871,  // drift along cores at a slope of 1/2
0, -0.01344, 0.02072, -0.04673, -0.07479, 0.03466, -0.1528, -0.01144,  // drift along cores at a slope of 1
0, -0.03999, 0.007834, -0.02439, -0.02704, -0.01582, -0.02793, -0.03607,  // drift along cores at a slope of 2
0, -0.001752, 0.0007915, -0.005632, -0.02906, -0.007182, 0.02217, 0.01768,  // drift along cores at a slope of 3
0, 0.009997, 0.2437, 0.01801, -0.09037, -0.04258, -0.01599, -0.01857,  // drift along cores per rise of the slope
0, 0.005476, 0.0007637, 0.01431, 0.05048, 0.001239, 0.003429, 0.02429,  // drift after a step
0.4783, -0.689, -0.7752, -0.2086, 0.5715, 0.1245, 0.6464, -0.02873,  // log odds of the kind, given any law
0.02849, -0.3235, 0.07263, 0.5066, -0.1129, -0.3076, 0.2255, 0.9787,  // log odds of the kind, given a second term
-1.019, 0.4566, 0.3236, -0.5884, 0.06944, 1.487, 0.6074, -0.61,  // log odds of the kind, given a third term
-0.3896, -0.0623, -0.0278, 0.2708, 0.6891, -0.1546, 0.001944, 0.552,  // log odds of the kind, given an event
-0.589, 0.4358, 0.04695, 0.04141, 0.8995, 0.5633, -1.823, 0.6726,  // log odds of the kind, given runs that were not repeated
0.3733, -1.132, -0.6714, -0.3239, -0.02188, -0.3175, 0.2342, 1.003,  // log odds of the kind, given an uncommon factor
-0.185,  // log odds of x
-1.011,  // log odds of 1/x
-1.182,  // log odds of x^2
-2.005,  // log odds of x^3
-1.471,  // log odds of x log x
-1.445,  // log odds of log x
-1.313,  // log odds of x^(1/2)
-2.209,  // log odds of x^(3/2)
-2.625,  // log odds of x^(-1/2)
-3.527,  // log odds of x^4
-3.089,  // log odds of x^(-2/3)
-2.211,  // log odds of x^(2/3)
-2.13,  // log odds of x^(1/3)
-2.766,  // log odds of x^(4/3)
-2.505,  // log odds of x^(5/2)
-2.085,  // log odds of x^2 log x
-2.495,  // log odds of log^2 x
-3.655,  // log odds of log x / x
-2.527,  // log odds of 1/x^2
-3.383,  // log odds of another fraction
-3.471,  // log odds of another power with a logarithm
-4.115,  // log odds of another falling power
-4.757,  // log odds of a high power
-3.533,  // log odds of a free power
-1.402,  // log odds of an exponential with a whole base
-1.858,  // log odds of a plateau or another exponential
-0.7184,  // log odds, along cores, of x
-0.04762,  // log odds, along cores, of 1/x
-2.326,  // log odds, along cores, of x^2
-3.429,  // log odds, along cores, of x^3
-1.764,  // log odds, along cores, of x log x
-0.4705,  // log odds, along cores, of log x
-2.744,  // log odds, along cores, of x^(1/2)
-2.509,  // log odds, along cores, of x^(3/2)
-1.524,  // log odds, along cores, of x^(-1/2)
-2.956,  // log odds, along cores, of x^4
-1.926,  // log odds, along cores, of x^(-2/3)
-2.538,  // log odds, along cores, of x^(2/3)
-2.373,  // log odds, along cores, of x^(1/3)
-3.261,  // log odds, along cores, of x^(4/3)
-3.449,  // log odds, along cores, of x^(5/2)
-3.617,  // log odds, along cores, of x^2 log x
-2.237,  // log odds, along cores, of log^2 x
-1.496,  // log odds, along cores, of log x / x
-3.148,  // log odds, along cores, of 1/x^2
-3.649,  // log odds, along cores, of another fraction
-4.184,  // log odds, along cores, of another power with a logarithm
-5.9,  // log odds, along cores, of another falling power
-3.316,  // log odds, along cores, of a high power
-4.326,  // log odds, along cores, of a free power
-4.121,  // log odds, along cores, of an exponential with a whole base
-4.133,  // log odds, along cores, of a plateau or another exponential
-0.1115,  // log odds of a term
-0.4747,  // log odds of a term after the second
0.3653,  // log odds of a constant
-1.856,  // log odds of a negative constant
-2.191,  // log odds of a negative term
-1.418,  // log odds of a term that is faint everywhere
-0.9375,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.4153,  // log odds of a parameter without effect
-0.06945,  // log odds of a factor in a further term
-0.5271,  // log odds of a further factor of one parameter
0.1356,  // log odds of a further factor in one term
0.1014,  // log odds of a term with all parameters
-2.875,  // log odds of a change of regime
0.08654,  // log odds of a term of an earlier regime
-0.7277,  // log odds of a short last regime
-2.37,  // log odds of a knee
-2.382,  // log odds of an outlier at the edge
-1.924,  // log odds of a large one
1.231,  // log odds of a fast one
0.5477,  // log odds of a repeated one
-3.307,  // log odds of a step at the last value
0.4149,  // log odds of a large one
-1.611,  // log odds of a fast one
0.5765,  // temperature
-0.3337,  // temperature's power
-3.334,  // siblings' log affinity
0.5673,  // siblings' power for laws
0.4898,  // siblings' power for kinds
},
}},
{0.100, 0.234, 0.180, 0.418, 0.068},
