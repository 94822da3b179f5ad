// Written by `scalescout calibrate`, from 201 data sets of 165 sources. docs/credits.md credits them.
// A row of numbers has one for each kind of deviation.
{{
// The prior for one parameter.
{
1.464, 5.119, 0.6799, 4.286, 0.8509, 1.234, 1.262, 0.5247,  // variance of the noise that repetitions show
1.779e-07, 1.824e-07, 4.353e-06, 0.000377, 0.0002438, 0.0009588, 7.064e-05, 0.0002241,  // variance of the noise of single runs
1.283, 0.002497, 0.002707, 0.003281, 0.00319, 0.002428, 0.003134, 0.003088,  // variance of the noise that the residuals show
0.193, 7.125, 3.185, 1.605, 2.853, 2.474, 4.704, 3.398,  // variance of rounding to the timer's ticks
0.004656, 0.008267, 0.1025, 0.01802, 0.03014, 0.005404, 0.007397, 0.02644,  // variance of a spike
7.505e-08, 2.51e-06, 1.647e-05, 2.641e-05, 0.0001207, 0.001829, 0.0001274, 0.001882,  // variance of jitter from point to point
3.316e-06, 1.601e-06, 5.661e-06, 1.176e-05, 7.029e-05, 0.03536, 0.02154, 0.0007434,  // variance of jitter at small values
0.00192, 0.04011, 0.2257, 0.07879, 0.01105, 0.007633, 0.02129, 0.02762,  // variance of rough jitter
1.311e-08, 1.108e-06, 0.0001145, 1.741e-05, 1.497e-05, 6.09e-05, 0.0001071, 0.000579,  // variance of a wander that returns
6.125e-08, 1.724e-05, 3.28e-05, 0.0001199, 0.0002304, 0.002069, 0.0003925, 0.371,  // variance of a random walk
2.927e-09, 1.014e-07, 6.323e-05, 0.0001439, 0.0001469, 6.324e-05, 0.001589, 0.0004559,  // variance of a bend
1.528e-07, 3.112e-05, 0.02114, 0.0002288, 0.003277, 0.00229, 0.007456, 0.009497,  // variance of a wide bend
2.036e-08, 0.0007095, 0.002689, 0.0009544, 0.03479, 0.001472, 0.01315, 3.253,  // variance of a slope
7.883e-08, 6.341e-05, 4.448e-05, 0.0002627, 0.0163, 0.02961, 0.003707, 0.005688,  // variance of a bend at small values
6.525e-08, 1.312e-05, 3.113e-05, 1.828e-06, 0.0001339, 0.0006975, 0.01097, 0.002222,  // variance of a walk at small values
2.925e-05, 0.01011, 0.07548, 0.001954, 0.01055, 0.01464, 0.02256, 0.007743,  // variance of a rough wander
6.703e-05, 0.3692, 0.03923, 5.333, 0.02696, 0.02621, 0.1027, 0.05133,  // variance of a rough bend
0.0003352, 0.001607, 0.003612, 0.004328, 0.0001542, 0.00415, 0.003059, 0.002261,  // variance of a rough walk
2.586e-05, 0.1234, 0.01323, 0.3999, 0.06368, 0.01684, 1.98, 0.01992,  // variance of a rough walk of the slope
3.036e-08, 3.086e-06, 3.14e-07, 7.527e-06, 0.0006729, 3.019e-05, 0.002074, 0.009844,  // variance of a local wander
3.454e-08, 7.571e-07, 6.729e-06, 7.989e-06, 2.779e-05, 0.0006088, 0.0001877, 0.002057,  // variance of a local walk
3.765e-07, 7.492e-06, 9.147e-06, 7.791e-06, 6.158e-05, 0.0001289, 0.0001364, 0.0005393,  // variance of a local bend
8.155e-08, 2.226e-07, 3.876e-06, 5.018e-06, 2.056e-06, 7.179e-06, 0.0006313, 3.921e-05,  // variance of a local wide bend
1.607e-07, 3.597e-06, 8.006e-06, 4.037e-06, 6.596e-06, 2.152e-05, 0.000136, 0.0001671,  // variance of a local slope
2.273e-07, 2.79e-07, 1.099e-06, 8.018e-06, 8.897e-05, 1.004e-05, 0.00323, 0.00152,  // variance of a local bend at small values
1.02e-08, 3.59e-07, 1.39e-06, 4.28e-06, 1.615e-05, 1.756e-05, 0.0005413, 0.0005964,  // variance of a local walk at small values
0.000269, 0.04058, 0.2129, 0.01378, 0.02992, 0.02769, 0.0541, 0.005462,  // variance of a local rough wander
3.175e-05, 0.01112, 0.0009376, 0.001142, 0.0007578, 0.0008538, 0.001057, 0.001025,  // variance of a local rough bend
9.152e-05, 0.001185, 0.0007053, 0.004566, 0.007197, 0.003443, 0.00286, 0.009098,  // variance of a local rough walk
4.705e-05, 0.0001061, 0.0001206, 0.0001112, 7.389e-05, 0.001876, 7.74e-05, 0.001515,  // variance of a local rough walk of the slope
3.534e-07, 5.953e-07, 1.096e-07, 7.837e-06, 8.243e-06, 7.238e-06, 0.0002151, 7.874e-05,  // variance of a walk of one line
9.361e-08, 6.389e-08, 2.447e-06, 1.089e-06, 2.658e-06, 3.485e-05, 1.021e-05, 0.0004502,  // variance of a slope of one line
8.038e-05, 0.0008831, 0.002644, 0.001741, 0.0009172, 0.0002202, 0.00233, 0.0008165,  // variance of a rough wander of one line
2.253e-05, 4.195e-05, 0.000228, 0.0001466, 5.81e-05, 0.0002878, 0.0002912, 2.86e-05,  // variance of a rough bend of one line
6.121e-07, 5.937e-06, 5.102e-05, 5.669e-05, 1.271e-05, 0.002131, 0.003888, 0.001771,  // variance of a bend in the work
1.667e-07, 2.02e-05, 2.191e-05, 0.0001439, 0.0005844, 0.007667, 0.009258, 0.05293,  // variance of a wander in the work
6.089e-08, 0.0001014, 0.02402, 0.0005182, 0.002452, 0.134, 0.05264, 0.1107,  // variance of a bend in the level
14.06, 6.359, 4.175, 3.012, 2.471, 1.295, 2.532, 1.47,  // variance of a coefficient's logarithm
2.124, 1.047, 1.099, 1.034, 1.054, 1.089, 1.079, 1.104,  // variance of a free number
8.361e-06, 0.0002485, 0.03093, 0.08972, 0.08993, 0.8169, 0.5676, 22,  // variance of the overlap of terms
0.887, 1.386, 1.271, 1.318, 1.16, 1.338, 1.287, 1.221,  // variance of a jump
0.0001, 7.929e-06, 2.071e-06, 0.0006421, 4.329e-05, 0.000155, 4.915e-05, 0.001228,  // beyond the data, variance of a walk
1.146e-07, 1.724e-05, 0.0004891, 0.04932, 0.001069, 0.006771, 2.641, 0.06831,  // beyond the data, variance of a slope
2.373e-08, 8.861e-06, 1.312e-05, 1.086e-05, 0.001916, 0.001081, 0.002855, 0.001375,  // beyond the data, variance of a slope, where the law is steep
6.3e-08, 9.979e-05, 0.0003927, 0.0003139, 0.009533, 0.03821, 0.04401, 0.04029,  // beyond the data, variance of a slope, where it is flat
3.19e-07, 0.001143, 0.001169, 0.1001, 0.03684, 0.02181, 0.01994, 0.5088,  // beyond the data, variance of a slope, where it bends up
2.1e-08, 1.544e-05, 9.667e-06, 3.99e-05, 0.003327, 0.00668, 0.01774, 0.008141,  // beyond the data, variance of a slope, after an event
1.962e-08, 1.65e-05, 4.738e-06, 9.213e-05, 0.0003538, 0.0002476, 0.008525, 0.005553,  // beyond the data, variance of a walk below the data
0.0001, 6.487e-07, 5.248e-06, 3.6e-05, 1.548e-05, 0.0002643, 5.121e-05, 0.0008495,  // beyond the cores, variance of a walk
4.823e-08, 0.0001797, 4.115e-05, 4.886e-05, 0.01944, 0.001465, 0.004062, 0.07231,  // beyond the cores, variance of a slope
5.634e-08, 0.01499, 0.03295, 0.2174, 0.004786, 0.644, 2.633, 0.2795,  // beyond the cores, variance of a slope, where the law is steep
4.494e-08, 5.477e-07, 1.123e-05, 6.986e-05, 2.539e-05, 2.025e-05, 0.0008888, 0.0001874,  // beyond the cores, variance of a slope, where it is flat
2.901e-07, 0.008154, 0.0002521, 0.7793, 0.09515, 0.4288, 0.002024, 0.2764,  // beyond the cores, variance of a slope, where it bends up
8.411e-08, 4.761e-06, 0.0003276, 5.651e-06, 0.0001906, 0.001903, 0.006922, 0.01048,  // beyond the cores, variance of a slope, after an event
5.07e-07, 3.289e-06, 3.478e-05, 4.771e-05, 0.0007138, 0.0003055, 0.0002914, 0.02161,  // beyond the cores, variance of a walk below the data
1.115, 2.448, 3.657, 2.044, 3.495, 2.324, 3.221, 3.033,  // degrees of freedom
0.4714, 0.4077, 0.2864, 0.4036, 0.2544, 0.3019, 0.3935, 0.6111,  // inflation
0.881, 1.308, 1.225, 1.546, 1.506, 1.375, 1.828, 1.5,  // skew
0, -0.04058, -0.04486, -0.023, -0.05073, -0.02863, -0.03016, -0.0375,  // drift at once
0, 0.2691, 0.2938, 0.2701, 0.3009, 0.2687, 0.2676, 0.2657,  // drift at a slope of -1
0, 0.04222, 0.01497, 0.1656, 0.1283, 0.1038, 0.06413, 0.07517,  // drift at a slope of 0
0, 0.05654, 0.1339, 0.1363, 0.1781, 0.1659, 0.1218, 0.132,  // drift at a slope of 1/2
0, 0.04053, 0.05043, 0.08577, 0.03494, 0.05016, 0.03644, 0.02892,  // drift at a slope of 1
0, 0.01877, 0.04856, 0.03384, 0.05653, 0.08438, 0.03339, 0.02936,  // drift at a slope of 2
0, 0.1789, 0.1736, 0.1902, 0.2292, 0.1829, 0.1787, 0.1725,  // drift at a slope of 3
0, 0.05182, 0.04737, 0.05055, 0.05266, 0.05138, 0.04965, 0.04965,  // drift at a slope of 5
0, -0.2065, -0.2008, -0.4063, -0.1914, -0.2768, -0.2521, -0.2308,  // drift per rise of the slope
0, 0.04725, 0.001167, -0.1381, 0.06691, 0.01856, -0.01419, -0.02386,  // drift per steep rise of the slope
0, -0.1569, -0.1747, -0.1538, -0.1321, -0.1707, -0.1456, -0.143,  // drift per fall of the slope
0, 0.0002212, 0.05516, 0.005427, 0.04676, -0.0411, 0.003583, -0.03538,  // drift along cores at once
0, 0.04324, 0.2441, 0.1459, 0.2799, 0.09486, 0.134, 0.1297,  // drift along cores at a slope of -1
0, 0.04087, 0.04256, -0.013, 0.02456, 0.03114, 0.003314, -0.02679,  // drift along cores at a slope of 0
0, -0.07828, -0.07523, -0.08936, -0.09701, -0.0942, -0.08686, -0.07232,  // drift along cores at a slope of 1/2
0, -0.008426, -0.0297, -0.02441, -0.08849, -0.07474, -0.05545, -0.07495,  // drift along cores at a slope of 1
0, -0.176, -0.1835, -0.1808, -0.1809, -0.1798, -0.1744, -0.181,  // drift along cores at a slope of 2
0, -0.04156, -0.04598, -0.04408, -0.05499, -0.0401, -0.04239, -0.04049,  // drift along cores at a slope of 3
0, 0.01571, 0.01549, 0.01567, 0.01472, 0.01705, 0.01561, 0.01774,  // drift along cores at a slope of 5
0, -0.1748, -0.1939, -0.274, -0.3886, -0.3003, -0.2469, -0.3073,  // drift along cores per rise of the slope
0, -0.599, -0.7259, -0.624, -0.7399, -0.6095, -0.6208, -0.6183,  // drift along cores per steep rise of the slope
0, -0.03549, -0.04351, -0.03946, -0.02225, -0.05182, -0.03097, -0.004025,  // drift along cores per fall of the slope
0, 0.02094, 0.02277, 0.03132, 0.03156, 0.03278, 0.02889, 0.03105,  // drift after a step
0.1528, -0.6167, -0.1835, -0.2137, 0.02146, 0.4415, -0.3101, 0.4095,  // log odds of the kind, given any law
0.5166, -0.3189, -0.2884, -0.2481, -0.09295, 0.2682, -0.04715, 1.222,  // log odds of the kind, given a second term
-0.3544, 0.5614, 0.4973, 0.1055, 0.5869, 0.7457, 0.2164, 0.4881,  // log odds of the kind, given a third term
-0.8121, 0.355, 0.6075, 0.5134, 0.6495, 0.451, 0.4846, 0.5484,  // log odds of the kind, given an event
-0.4046, 0.335, 0.6651, -0.211, 0.3575, 0.4251, 0.3715, 0.5189,  // log odds of the kind, given runs that were not repeated
0.3176, -0.9708, -1.108, -1.011, -0.4491, 0.02013, -0.672, 0.516,  // log odds of the kind, given an uncommon factor
0.4428, -0.2017, -0.3245, 0.2689, -0.09662, 0.2214, 0.731, -0.02576,  // log odds of the kind, given a slope that is still to rise by 1
-0.009163, -0.373, 0.2333, 0.1735, 0.4081, -0.3127, -0.08841, -0.04427,  // log odds of the kind, given the same along cores
-0.02902, -0.1488, 0.02261, 0.3295, 0.2184, -0.02888, 0.1052, 0.1124,  // log odds of the kind, given the same, where a law is confirmed
0.3662, -0.8166, -0.6634, 0.2011, -0.4339, -0.01365, -0.1878, -0.1228,  // log odds of the kind, given a law that is confirmed
-1.806, -0.6034, -0.7151, -0.5147, -0.6653, -0.5609, -1.107, -0.6544,  // log odds of the kind, given a late term
0.1695,  // log odds of x
-1.049,  // log odds of 1/x
-1.39,  // log odds of x^2
-1.615,  // log odds of x^3
-1.022,  // log odds of x log x
-1.117,  // log odds of log x
-0.9589,  // log odds of x^(1/2)
-2.401,  // log odds of x^(3/2)
-2.594,  // log odds of x^(-1/2)
-3.429,  // log odds of x^4
-3.054,  // log odds of x^(-2/3)
-1.973,  // log odds of x^(2/3)
-1.568,  // log odds of x^(1/3)
-2.624,  // log odds of x^(4/3)
-2.444,  // log odds of x^(5/2)
-1.992,  // log odds of x^2 log x
-1.706,  // log odds of log^2 x
-3.937,  // log odds of log x / x
0.0676,  // log odds of 1/x^2
-4.024,  // log odds of another fraction
-3.898,  // log odds of another power with a logarithm
-4.679,  // log odds of another falling power
-4.954,  // log odds of a high power
-4.603,  // log odds of a free power
-1.094,  // log odds of an exponential with a whole base
-6.039,  // log odds of another exponential
-3.15,  // log odds of a plateau
-1.032,  // log odds, along cores, of x
-0.4041,  // log odds, along cores, of 1/x
-2.212,  // log odds, along cores, of x^2
-2.611,  // log odds, along cores, of x^3
-1.856,  // log odds, along cores, of x log x
-0.9668,  // log odds, along cores, of log x
-2.644,  // log odds, along cores, of x^(1/2)
-2.452,  // log odds, along cores, of x^(3/2)
-2.288,  // log odds, along cores, of x^(-1/2)
-2.301,  // log odds, along cores, of x^4
-1.889,  // log odds, along cores, of x^(-2/3)
-2.705,  // log odds, along cores, of x^(2/3)
-3.353,  // log odds, along cores, of x^(1/3)
-3.532,  // log odds, along cores, of x^(4/3)
-3.273,  // log odds, along cores, of x^(5/2)
-3.167,  // log odds, along cores, of x^2 log x
-2.28,  // log odds, along cores, of log^2 x
-1.416,  // log odds, along cores, of log x / x
-1.99,  // log odds, along cores, of 1/x^2
-3.837,  // log odds, along cores, of another fraction
-4.194,  // log odds, along cores, of another power with a logarithm
-5.927,  // log odds, along cores, of another falling power
-4.054,  // log odds, along cores, of a high power
-4.755,  // log odds, along cores, of a free power
-4.007,  // log odds, along cores, of an exponential with a whole base
-7,  // log odds, along cores, of another exponential
-4.349,  // log odds, along cores, of a plateau
0.03845,  // log odds of a term
-0.8802,  // log odds of a term after the second
0.08121,  // log odds of a constant
-1.526,  // log odds of a negative constant
-2.752,  // log odds of a negative term
-1.864,  // log odds of a term that is faint everywhere
-0.1446,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.9329,  // log odds of a parameter without effect
-0.2926,  // log odds of a factor in a further term
-0.2501,  // log odds of a further factor of one parameter
0.227,  // log odds of a further factor in one term
-0.1296,  // log odds of a term with all parameters
-3.572,  // log odds of a change of regime
-0.974,  // log odds of a term of an earlier regime
-0.6706,  // log odds of a short last regime
-1.846,  // log odds of a knee
-2.657,  // log odds of an outlier at the edge
-1.49,  // log odds of a large outlier
0.4494,  // log odds of a fast outlier
0.6101,  // log odds of a repeated outlier
-3.918,  // log odds of a step at the last value
-0.2955,  // log odds of a large step
-0.3923,  // log odds of a fast step
0.634,  // temperature
-0.3441,  // temperature's power
0.2104,  // log temperature of a confirmed law
-1.377,  // siblings' log affinity
0.5952,  // siblings' power for laws
0.8011,  // siblings' power for kinds
1.126,  // widening
},
// The prior for one parameter that counts cores.
{
3.273, 6.929, 0.833, 5.825, 1.001, 1.472, 1.506, 0.6264,  // variance of the noise that repetitions show
1.784e-07, 1.623e-07, 3.865e-06, 0.0003508, 0.0001972, 0.0008704, 6.37e-05, 0.0002005,  // variance of the noise of single runs
0.699, 0.002297, 0.002511, 0.003036, 0.002922, 0.002223, 0.002901, 0.002816,  // variance of the noise that the residuals show
0.2196, 9.227, 4.268, 2.129, 3.907, 3.304, 6.14, 4.464,  // variance of rounding to the timer's ticks
0.006641, 0.005241, 0.06213, 0.01152, 0.01919, 0.003463, 0.004727, 0.01702,  // variance of a spike
7.708e-08, 2.184e-06, 1.446e-05, 2.35e-05, 0.0001071, 0.001538, 0.0001157, 0.001618,  // variance of jitter from point to point
4.46e-06, 9.561e-07, 3.5e-06, 7.059e-06, 3.911e-05, 0.01951, 0.01293, 0.0004391,  // variance of jitter at small values
0.001765, 0.07569, 0.4584, 0.1452, 0.01946, 0.01361, 0.03761, 0.04758,  // variance of rough jitter
1.316e-08, 1.466e-06, 0.0001513, 2.365e-05, 1.995e-05, 8.109e-05, 0.0001431, 0.0007637,  // variance of a wander that returns
6.164e-08, 3.302e-06, 6.306e-06, 2.317e-05, 4.46e-05, 0.0003963, 7.558e-05, 0.04884,  // variance of a random walk
2.928e-09, 1.152e-07, 7.201e-05, 0.0001696, 0.0001673, 7.177e-05, 0.001803, 0.0005173,  // variance of a bend
1.526e-07, 4.444e-05, 0.03453, 0.0003405, 0.004819, 0.003311, 0.01066, 0.01301,  // variance of a wide bend
2.04e-08, 0.0003975, 0.00142, 0.0005179, 0.01699, 0.0007877, 0.006783, 1.609,  // variance of a slope
7.833e-08, 0.0001299, 9.745e-05, 0.0005984, 0.03764, 0.07328, 0.00808, 0.01272,  // variance of a bend at small values
6.587e-08, 1.598e-05, 3.946e-05, 2.285e-06, 0.0001668, 0.0008685, 0.01404, 0.002712,  // variance of a walk at small values
2.906e-05, 0.00837, 0.06095, 0.001627, 0.008683, 0.01218, 0.01872, 0.00643,  // variance of a rough wander
6.296e-05, 0.03721, 0.004651, 0.4616, 0.003426, 0.003117, 0.01192, 0.005941,  // variance of a rough bend
0.0003151, 0.00158, 0.003546, 0.004256, 0.0001516, 0.00408, 0.003007, 0.002226,  // variance of a rough walk
2.413e-05, 0.05488, 0.006566, 0.2041, 0.03413, 0.007935, 0.8963, 0.009736,  // variance of a rough walk of the slope
3.036e-08, 3.086e-06, 3.14e-07, 7.527e-06, 0.0006729, 3.019e-05, 0.002074, 0.009844,  // variance of a local wander
3.454e-08, 7.571e-07, 6.729e-06, 7.989e-06, 2.779e-05, 0.0006088, 0.0001877, 0.002057,  // variance of a local walk
3.765e-07, 7.492e-06, 9.147e-06, 7.791e-06, 6.158e-05, 0.0001289, 0.0001364, 0.0005393,  // variance of a local bend
8.155e-08, 2.226e-07, 3.876e-06, 5.018e-06, 2.056e-06, 7.179e-06, 0.0006313, 3.921e-05,  // variance of a local wide bend
1.607e-07, 3.597e-06, 8.006e-06, 4.037e-06, 6.596e-06, 2.152e-05, 0.000136, 0.0001671,  // variance of a local slope
2.273e-07, 2.79e-07, 1.099e-06, 8.018e-06, 8.897e-05, 1.004e-05, 0.00323, 0.00152,  // variance of a local bend at small values
1.02e-08, 3.59e-07, 1.39e-06, 4.28e-06, 1.615e-05, 1.756e-05, 0.0005413, 0.0005964,  // variance of a local walk at small values
0.000269, 0.04058, 0.2129, 0.01378, 0.02992, 0.02769, 0.0541, 0.005462,  // variance of a local rough wander
3.175e-05, 0.01112, 0.0009376, 0.001142, 0.0007578, 0.0008538, 0.001057, 0.001025,  // variance of a local rough bend
9.152e-05, 0.001185, 0.0007053, 0.004566, 0.007197, 0.003443, 0.00286, 0.009098,  // variance of a local rough walk
4.705e-05, 0.0001061, 0.0001206, 0.0001112, 7.389e-05, 0.001876, 7.74e-05, 0.001515,  // variance of a local rough walk of the slope
3.534e-07, 5.953e-07, 1.096e-07, 7.837e-06, 8.243e-06, 7.238e-06, 0.0002151, 7.874e-05,  // variance of a walk of one line
9.361e-08, 6.389e-08, 2.447e-06, 1.089e-06, 2.658e-06, 3.485e-05, 1.021e-05, 0.0004502,  // variance of a slope of one line
8.038e-05, 0.0008831, 0.002644, 0.001741, 0.0009172, 0.0002202, 0.00233, 0.0008165,  // variance of a rough wander of one line
2.253e-05, 4.195e-05, 0.000228, 0.0001466, 5.81e-05, 0.0002878, 0.0002912, 2.86e-05,  // variance of a rough bend of one line
6.121e-07, 5.937e-06, 5.102e-05, 5.669e-05, 1.271e-05, 0.002131, 0.003888, 0.001771,  // variance of a bend in the work
1.667e-07, 2.02e-05, 2.191e-05, 0.0001439, 0.0005844, 0.007667, 0.009258, 0.05293,  // variance of a wander in the work
6.089e-08, 0.0001014, 0.02402, 0.0005182, 0.002452, 0.134, 0.05264, 0.1107,  // variance of a bend in the level
12.73, 9.259, 5.726, 4.257, 3.262, 1.803, 3.702, 1.856,  // variance of a coefficient's logarithm
2.044, 1.081, 1.13, 1.063, 1.084, 1.119, 1.11, 1.135,  // variance of a free number
8.477e-06, 0.0004954, 0.06088, 0.1897, 0.1816, 1.704, 1.137, 43.69,  // variance of the overlap of terms
0.9402, 1.434, 1.315, 1.362, 1.2, 1.386, 1.33, 1.261,  // variance of a jump
0.0001, 8.477e-06, 2.208e-06, 0.0006861, 4.636e-05, 0.0001653, 5.239e-05, 0.001308,  // beyond the data, variance of a walk
1.184e-07, 1.248e-05, 0.0003713, 0.0345, 0.0008628, 0.004978, 1.637, 0.05261,  // beyond the data, variance of a slope
2.393e-08, 1.014e-05, 1.501e-05, 1.243e-05, 0.002172, 0.001222, 0.00327, 0.001572,  // beyond the data, variance of a slope, where the law is steep
6.34e-08, 9.792e-05, 0.0003781, 0.0003035, 0.009126, 0.03651, 0.04257, 0.03908,  // beyond the data, variance of a slope, where it is flat
3.309e-07, 0.001591, 0.001601, 0.1425, 0.05083, 0.03139, 0.02751, 0.713,  // beyond the data, variance of a slope, where it bends up
2.1e-08, 1.505e-05, 9.424e-06, 3.889e-05, 0.003235, 0.006512, 0.01729, 0.007932,  // beyond the data, variance of a slope, after an event
1.962e-08, 1.616e-05, 4.639e-06, 9.02e-05, 0.0003459, 0.0002424, 0.008351, 0.005436,  // beyond the data, variance of a walk below the data
0.0001, 5.615e-07, 4.543e-06, 3.07e-05, 1.339e-05, 0.000229, 4.432e-05, 0.000735,  // beyond the cores, variance of a walk
4.75e-08, 0.0002117, 5.053e-05, 5.853e-05, 0.02415, 0.001627, 0.004976, 0.1043,  // beyond the cores, variance of a slope
5.6e-08, 0.0119, 0.02602, 0.1706, 0.003811, 0.5209, 2.057, 0.2174,  // beyond the cores, variance of a slope, where the law is steep
4.458e-08, 4.958e-07, 1.016e-05, 6.248e-05, 2.298e-05, 1.83e-05, 0.0008064, 0.0001696,  // beyond the cores, variance of a slope, where it is flat
2.854e-07, 0.01313, 0.0004049, 1.22, 0.1534, 0.7359, 0.00325, 0.4343,  // beyond the cores, variance of a slope, where it bends up
8.394e-08, 4.833e-06, 0.0003326, 5.737e-06, 0.0001936, 0.001932, 0.007026, 0.01066,  // beyond the cores, variance of a slope, after an event
5.069e-07, 2.742e-06, 2.898e-05, 3.971e-05, 0.0005911, 0.0002545, 0.0002429, 0.01774,  // beyond the cores, variance of a walk below the data
0.696, 2.254, 3.334, 1.914, 3.237, 2.185, 2.953, 2.767,  // degrees of freedom
0.4397, 0.4457, 0.3231, 0.4352, 0.2835, 0.3311, 0.4309, 0.6759,  // inflation
0.983, 1.192, 1.137, 1.39, 1.413, 1.249, 1.65, 1.387,  // skew
0, -0.0303, -0.02749, -0.01175, -0.03018, -0.01667, -0.01721, -0.02393,  // drift at once
0, 0.2686, 0.2933, 0.2696, 0.3004, 0.2682, 0.2671, 0.2652,  // drift at a slope of -1
0, 0.06642, 0.04806, 0.193, 0.156, 0.1302, 0.09164, 0.1024,  // drift at a slope of 0
0, 0.06858, 0.1394, 0.1434, 0.1853, 0.1694, 0.129, 0.1388,  // drift at a slope of 1/2
0, 0.02558, 0.03159, 0.06299, 0.01949, 0.03095, 0.01792, 0.01024,  // drift at a slope of 1
0, 0.03526, 0.06671, 0.0481, 0.07314, 0.09795, 0.04836, 0.04512,  // drift at a slope of 2
0, 0.1882, 0.1848, 0.1967, 0.2366, 0.1891, 0.1868, 0.1813,  // drift at a slope of 3
0, 0.05001, 0.04563, 0.04879, 0.05086, 0.04961, 0.04788, 0.04787,  // drift at a slope of 5
0, -0.17, -0.1549, -0.3592, -0.1438, -0.2336, -0.2078, -0.186,  // drift per rise of the slope
0, 0.03077, -0.006628, -0.1497, 0.04877, 0.0009805, -0.02881, -0.03868,  // drift per steep rise of the slope
0, -0.1178, -0.1366, -0.1172, -0.09512, -0.1337, -0.1094, -0.1066,  // drift per fall of the slope
0, 0.01037, 0.07072, 0.01754, 0.05924, -0.03028, 0.0155, -0.02353,  // drift along cores at once
0, 0.03741, 0.2607, 0.1545, 0.2882, 0.09715, 0.1385, 0.1342,  // drift along cores at a slope of -1
0, 0.0422, 0.04691, -0.01713, 0.02297, 0.03228, 0.001928, -0.02871,  // drift along cores at a slope of 0
0, -0.08319, -0.08097, -0.09412, -0.1021, -0.09829, -0.09173, -0.07671,  // drift along cores at a slope of 1/2
0, 0.003597, -0.01804, -0.01228, -0.07659, -0.06324, -0.04404, -0.06288,  // drift along cores at a slope of 1
0, -0.1757, -0.1832, -0.1805, -0.1809, -0.1796, -0.1743, -0.1808,  // drift along cores at a slope of 2
0, -0.04201, -0.04648, -0.04455, -0.05577, -0.04047, -0.04286, -0.04085,  // drift along cores at a slope of 3
0, 0.01678, 0.01655, 0.01674, 0.0157, 0.01819, 0.01667, 0.01892,  // drift along cores at a slope of 5
0, -0.1784, -0.2026, -0.2875, -0.4032, -0.3097, -0.2567, -0.3164,  // drift along cores per rise of the slope
0, -0.6488, -0.7838, -0.676, -0.7929, -0.6591, -0.6718, -0.669,  // drift along cores per steep rise of the slope
0, -0.03536, -0.0431, -0.03792, -0.02172, -0.04863, -0.02992, -0.002124,  // drift along cores per fall of the slope
0, 0.02734, 0.02827, 0.03727, 0.03701, 0.03859, 0.03451, 0.03682,  // drift after a step
0.182, -0.6728, -0.2673, -0.244, 0.01215, 0.4565, -0.3936, 0.3997,  // log odds of the kind, given any law
0.5802, -0.6301, -0.5231, -0.5307, -0.3198, -0.07251, -0.3181, 1.003,  // log odds of the kind, given a second term
-0.4566, 0.7193, 0.6724, 0.2617, 0.7687, 0.8999, 0.3777, 0.6803,  // log odds of the kind, given a third term
-0.8677, 0.3181, 0.5712, 0.4761, 0.6104, 0.4127, 0.4485, 0.5103,  // log odds of the kind, given an event
-0.398, 0.307, 0.5865, -0.2131, 0.3883, 0.4013, 0.3098, 0.5286,  // log odds of the kind, given runs that were not repeated
0.2322, -0.8176, -0.9352, -0.8371, -0.2685, 0.1827, -0.5066, 0.7099,  // log odds of the kind, given an uncommon factor
0.2265, -0.127, -0.2151, 0.3613, 0.01198, 0.2955, 0.7744, 0.0475,  // log odds of the kind, given a slope that is still to rise by 1
0.02361, -0.622, 0.02661, -0.08271, 0.1579, -0.5692, -0.3269, -0.281,  // log odds of the kind, given the same along cores
-0.2773, -0.2786, -0.09752, 0.1716, 0.09905, -0.1509, -0.0242, -0.01319,  // log odds of the kind, given the same, where a law is confirmed
0.3891, -0.8598, -0.69, 0.1781, -0.4726, -0.008023, -0.2226, -0.1463,  // log odds of the kind, given a law that is confirmed
-1.853, -0.4635, -0.533, -0.3672, -0.4885, -0.3997, -0.9238, -0.4828,  // log odds of the kind, given a late term
-0.03095,  // log odds of x
-1.024,  // log odds of 1/x
-1.382,  // log odds of x^2
-1.784,  // log odds of x^3
-1.113,  // log odds of x log x
-1.089,  // log odds of log x
-1.291,  // log odds of x^(1/2)
-2.031,  // log odds of x^(3/2)
-2.609,  // log odds of x^(-1/2)
-3.217,  // log odds of x^4
-3.042,  // log odds of x^(-2/3)
-1.875,  // log odds of x^(2/3)
-1.66,  // log odds of x^(1/3)
-2.529,  // log odds of x^(4/3)
-2.317,  // log odds of x^(5/2)
-2.015,  // log odds of x^2 log x
-1.742,  // log odds of log^2 x
-3.922,  // log odds of log x / x
-0.3202,  // log odds of 1/x^2
-3.875,  // log odds of another fraction
-3.818,  // log odds of another power with a logarithm
-4.62,  // log odds of another falling power
-4.878,  // log odds of a high power
-4.486,  // log odds of a free power
-1.306,  // log odds of an exponential with a whole base
-6.078,  // log odds of another exponential
-3.335,  // log odds of a plateau
-1.162,  // log odds, along cores, of x
-0.344,  // log odds, along cores, of 1/x
-2.122,  // log odds, along cores, of x^2
-2.687,  // log odds, along cores, of x^3
-1.916,  // log odds, along cores, of x log x
-1.056,  // log odds, along cores, of log x
-2.786,  // log odds, along cores, of x^(1/2)
-2.58,  // log odds, along cores, of x^(3/2)
-2.361,  // log odds, along cores, of x^(-1/2)
-2.351,  // log odds, along cores, of x^4
-1.721,  // log odds, along cores, of x^(-2/3)
-2.654,  // log odds, along cores, of x^(2/3)
-3.327,  // log odds, along cores, of x^(1/3)
-3.567,  // log odds, along cores, of x^(4/3)
-3.233,  // log odds, along cores, of x^(5/2)
-3.182,  // log odds, along cores, of x^2 log x
-2.27,  // log odds, along cores, of log^2 x
-1.298,  // log odds, along cores, of log x / x
-1.891,  // log odds, along cores, of 1/x^2
-3.812,  // log odds, along cores, of another fraction
-4.277,  // log odds, along cores, of another power with a logarithm
-6.041,  // log odds, along cores, of another falling power
-4.041,  // log odds, along cores, of a high power
-4.811,  // log odds, along cores, of a free power
-4.008,  // log odds, along cores, of an exponential with a whole base
-7.004,  // log odds, along cores, of another exponential
-4.311,  // log odds, along cores, of a plateau
-0.4165,  // log odds of a term
-0.6901,  // log odds of a term after the second
0.2509,  // log odds of a constant
-1.546,  // log odds of a negative constant
-2.747,  // log odds of a negative term
-2.245,  // log odds of a term that is faint everywhere
0.09913,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
0.06403,  // log odds of a parameter without effect
-0.2926,  // log odds of a factor in a further term
0.01099,  // log odds of a further factor of one parameter
0.227,  // log odds of a further factor in one term
-0.1296,  // log odds of a term with all parameters
-3.59,  // log odds of a change of regime
-0.8976,  // log odds of a term of an earlier regime
-0.6817,  // log odds of a short last regime
-1.846,  // log odds of a knee
-2.787,  // log odds of an outlier at the edge
-1.567,  // log odds of a large outlier
0.3948,  // log odds of a fast outlier
0.5985,  // log odds of a repeated outlier
-3.942,  // log odds of a step at the last value
-0.3368,  // log odds of a large step
-0.3876,  // log odds of a fast step
0.619,  // temperature
-0.3114,  // temperature's power
0.3327,  // log temperature of a confirmed law
-1.283,  // siblings' log affinity
0.5857,  // siblings' power for laws
0.8723,  // siblings' power for kinds
1.126,  // widening
},
// The prior for several parameters.
{
2.563, 3.091, 0.3968, 2.217, 0.4558, 0.7032, 0.6999, 0.2936,  // variance of the noise that repetitions show
1.78e-07, 1.565e-07, 3.728e-06, 0.0003179, 0.0001994, 0.0008222, 6.144e-05, 0.0001929,  // variance of the noise of single runs
1.25, 0.002461, 0.002674, 0.003257, 0.003183, 0.00241, 0.003108, 0.003069,  // variance of the noise that the residuals show
0.2164, 7.981, 3.704, 1.839, 3.353, 2.872, 5.306, 3.875,  // variance of rounding to the timer's ticks
0.004761, 0.007894, 0.08703, 0.01716, 0.02767, 0.00515, 0.007043, 0.02639,  // variance of a spike
7.588e-08, 1.802e-06, 1.201e-05, 1.874e-05, 8.682e-05, 0.001267, 9.565e-05, 0.001371,  // variance of jitter from point to point
3.093e-06, 8.135e-07, 3.066e-06, 5.751e-06, 3.177e-05, 0.01773, 0.01167, 0.0003746,  // variance of jitter at small values
0.001586, 0.05522, 0.2976, 0.1063, 0.01518, 0.01041, 0.02887, 0.03871,  // variance of rough jitter
1.311e-08, 1.221e-06, 0.0001258, 1.905e-05, 1.658e-05, 6.727e-05, 0.0001189, 0.0006398,  // variance of a wander that returns
6.105e-08, 1.411e-05, 2.706e-05, 9.705e-05, 0.0001915, 0.001701, 0.0003245, 0.2751,  // variance of a random walk
2.927e-09, 9.896e-08, 6.188e-05, 0.0001398, 0.0001437, 6.175e-05, 0.001549, 0.0004451,  // variance of a bend
1.505e-07, 2.509e-05, 0.01713, 0.0001819, 0.002706, 0.001857, 0.005998, 0.007621,  // variance of a wide bend
2.03e-08, 0.0006373, 0.002422, 0.0008053, 0.0312, 0.001315, 0.01155, 2.825,  // variance of a slope
7.78e-08, 6.258e-05, 4.433e-05, 0.0002522, 0.0169, 0.02996, 0.003646, 0.005681,  // variance of a bend at small values
6.492e-08, 1.477e-05, 3.642e-05, 2.093e-06, 0.0001514, 0.0007997, 0.01287, 0.002549,  // variance of a walk at small values
2.909e-05, 0.006826, 0.04611, 0.001313, 0.007048, 0.009959, 0.01513, 0.005221,  // variance of a rough wander
6.513e-05, 0.1454, 0.01544, 1.592, 0.0114, 0.01063, 0.03991, 0.02015,  // variance of a rough bend
0.0003216, 0.001642, 0.003681, 0.004419, 0.0001575, 0.004252, 0.003123, 0.002312,  // variance of a rough walk
2.549e-05, 0.1092, 0.01217, 0.3438, 0.06341, 0.01509, 1.667, 0.01786,  // variance of a rough walk of the slope
3.024e-08, 2.432e-06, 2.506e-07, 5.974e-06, 0.0005663, 2.409e-05, 0.001673, 0.007577,  // variance of a local wander
3.437e-08, 6.703e-07, 5.977e-06, 7.037e-06, 2.474e-05, 0.0005393, 0.0001666, 0.001816,  // variance of a local walk
3.606e-07, 6.587e-06, 8.173e-06, 6.921e-06, 5.523e-05, 0.000115, 0.0001217, 0.000481,  // variance of a local bend
7.364e-08, 1.844e-07, 3.235e-06, 4.043e-06, 1.71e-06, 5.968e-06, 0.0005339, 3.26e-05,  // variance of a local wide bend
1.528e-07, 2.914e-06, 6.599e-06, 3.297e-06, 5.442e-06, 1.773e-05, 0.000112, 0.0001375,  // variance of a local slope
2.224e-07, 2.388e-07, 9.396e-07, 6.67e-06, 7.634e-05, 8.599e-06, 0.002774, 0.001283,  // variance of a local bend at small values
1.019e-08, 3.112e-07, 1.208e-06, 3.679e-06, 1.406e-05, 1.526e-05, 0.0004709, 0.0005153,  // variance of a local walk at small values
0.0002657, 0.03743, 0.2055, 0.01294, 0.0276, 0.02586, 0.0505, 0.005078,  // variance of a local rough wander
3.138e-05, 0.005716, 0.000509, 0.0006278, 0.0004126, 0.0004666, 0.0005786, 0.000558,  // variance of a local rough bend
9.082e-05, 0.001036, 0.000619, 0.004014, 0.006306, 0.003019, 0.002513, 0.007933,  // variance of a local rough walk
4.217e-05, 8.216e-05, 9.436e-05, 8.816e-05, 5.77e-05, 0.001481, 6.117e-05, 0.001179,  // variance of a local rough walk of the slope
3.314e-07, 4.866e-07, 9.005e-08, 6.326e-06, 6.787e-06, 5.945e-06, 0.0001767, 6.464e-05,  // variance of a walk of one line
8.926e-08, 5.339e-08, 2.045e-06, 9.038e-07, 2.228e-06, 2.914e-05, 8.538e-06, 0.0003713,  // variance of a slope of one line
7.951e-05, 0.0008139, 0.002445, 0.001627, 0.0008514, 0.0002048, 0.002169, 0.0007595,  // variance of a rough wander of one line
2.161e-05, 3.816e-05, 0.0002051, 0.0001341, 5.285e-05, 0.0002619, 0.0002665, 2.608e-05,  // variance of a rough bend of one line
5.978e-07, 5.295e-06, 4.577e-05, 4.999e-05, 1.137e-05, 0.001905, 0.003465, 0.001584,  // variance of a bend in the work
1.661e-07, 2.374e-05, 2.56e-05, 0.0001588, 0.0006871, 0.008941, 0.01081, 0.06361,  // variance of a wander in the work
6.081e-08, 0.0001261, 0.03694, 0.0006901, 0.003273, 0.1781, 0.06971, 0.1489,  // variance of a bend in the level
14.84, 8.068, 5.454, 3.847, 2.917, 1.679, 3.299, 1.852,  // variance of a coefficient's logarithm
2.093, 1.094, 1.149, 1.074, 1.098, 1.133, 1.123, 1.149,  // variance of a free number
8.327e-06, 0.0004204, 0.05222, 0.1586, 0.1536, 1.41, 0.9636, 37.96,  // variance of the overlap of terms
0.8853, 1.392, 1.279, 1.323, 1.173, 1.347, 1.294, 1.228,  // variance of a jump
0.0001, 7.745e-06, 2.039e-06, 0.0006346, 4.279e-05, 0.0001526, 4.839e-05, 0.001208,  // beyond the data, variance of a walk
1.143e-07, 1.563e-05, 0.0004721, 0.05068, 0.0011, 0.00639, 2.083, 0.07115,  // beyond the data, variance of a slope
2.39e-08, 1.083e-05, 1.605e-05, 1.329e-05, 0.002327, 0.001305, 0.003497, 0.001679,  // beyond the data, variance of a slope, where the law is steep
6.259e-08, 8.903e-05, 0.0003493, 0.0002806, 0.008743, 0.03329, 0.03931, 0.03599,  // beyond the data, variance of a slope, where it is flat
3.343e-07, 0.002079, 0.002097, 0.1976, 0.06901, 0.04101, 0.03608, 0.9154,  // beyond the data, variance of a slope, where it bends up
2.1e-08, 1.434e-05, 8.977e-06, 3.705e-05, 0.003069, 0.006184, 0.01647, 0.007555,  // beyond the data, variance of a slope, after an event
1.962e-08, 1.609e-05, 4.615e-06, 8.975e-05, 0.0003438, 0.0002411, 0.008307, 0.005407,  // beyond the data, variance of a walk below the data
0.0001, 6.487e-07, 5.248e-06, 3.6e-05, 1.548e-05, 0.0002643, 5.121e-05, 0.0008495,  // beyond the cores, variance of a walk
4.823e-08, 0.0001797, 4.115e-05, 4.886e-05, 0.01944, 0.001465, 0.004062, 0.07231,  // beyond the cores, variance of a slope
5.634e-08, 0.01499, 0.03295, 0.2174, 0.004786, 0.644, 2.633, 0.2795,  // beyond the cores, variance of a slope, where the law is steep
4.494e-08, 5.477e-07, 1.123e-05, 6.986e-05, 2.539e-05, 2.025e-05, 0.0008888, 0.0001874,  // beyond the cores, variance of a slope, where it is flat
2.901e-07, 0.008154, 0.0002521, 0.7793, 0.09515, 0.4288, 0.002024, 0.2764,  // beyond the cores, variance of a slope, where it bends up
8.411e-08, 4.761e-06, 0.0003276, 5.651e-06, 0.0001906, 0.001903, 0.006922, 0.01048,  // beyond the cores, variance of a slope, after an event
5.07e-07, 3.289e-06, 3.478e-05, 4.771e-05, 0.0007138, 0.0003055, 0.0002914, 0.02161,  // beyond the cores, variance of a walk below the data
0.9981, 1.942, 2.958, 1.612, 2.826, 1.912, 2.63, 2.493,  // degrees of freedom
0.4373, 0.4539, 0.3185, 0.453, 0.2869, 0.3379, 0.4375, 0.6869,  // inflation
0.9985, 1.227, 1.174, 1.468, 1.457, 1.294, 1.703, 1.434,  // skew
0, -0.04387, -0.03847, -0.02257, -0.04221, -0.02951, -0.02958, -0.03615,  // drift at once
0, 0.2938, 0.3195, 0.2946, 0.3263, 0.293, 0.2919, 0.29,  // drift at a slope of -1
0, 0.07863, 0.06442, 0.2108, 0.176, 0.1468, 0.1081, 0.1187,  // drift at a slope of 0
0, 0.06739, 0.1375, 0.143, 0.1886, 0.1688, 0.1288, 0.1385,  // drift at a slope of 1/2
0, 0.05011, 0.05699, 0.08529, 0.04464, 0.05321, 0.04014, 0.03211,  // drift at a slope of 1
0, 0.0251, 0.06094, 0.03947, 0.06369, 0.08938, 0.03997, 0.0374,  // drift at a slope of 2
0, 0.1901, 0.1864, 0.1987, 0.2383, 0.1908, 0.1885, 0.183,  // drift at a slope of 3
0, 0.05004, 0.04567, 0.04884, 0.0509, 0.04965, 0.04791, 0.04791,  // drift at a slope of 5
0, -0.1276, -0.1129, -0.3132, -0.08971, -0.1927, -0.1673, -0.1453,  // drift per rise of the slope
0, -0.009562, -0.04919, -0.1876, 0.009032, -0.03605, -0.06751, -0.07737,  // drift per steep rise of the slope
0, -0.1022, -0.1193, -0.1008, -0.07832, -0.1168, -0.09275, -0.09018,  // drift per fall of the slope
0, 0.0002212, 0.05516, 0.005427, 0.04676, -0.0411, 0.003583, -0.03538,  // drift along cores at once
0, 0.04324, 0.2441, 0.1459, 0.2799, 0.09486, 0.134, 0.1297,  // drift along cores at a slope of -1
0, 0.04087, 0.04256, -0.013, 0.02456, 0.03114, 0.003314, -0.02679,  // drift along cores at a slope of 0
0, -0.07828, -0.07523, -0.08936, -0.09701, -0.0942, -0.08686, -0.07232,  // drift along cores at a slope of 1/2
0, -0.008426, -0.0297, -0.02441, -0.08849, -0.07474, -0.05545, -0.07495,  // drift along cores at a slope of 1
0, -0.176, -0.1835, -0.1808, -0.1809, -0.1798, -0.1744, -0.181,  // drift along cores at a slope of 2
0, -0.04156, -0.04598, -0.04408, -0.05499, -0.0401, -0.04239, -0.04049,  // drift along cores at a slope of 3
0, 0.01571, 0.01549, 0.01567, 0.01472, 0.01705, 0.01561, 0.01774,  // drift along cores at a slope of 5
0, -0.1748, -0.1939, -0.274, -0.3886, -0.3003, -0.2469, -0.3073,  // drift along cores per rise of the slope
0, -0.599, -0.7259, -0.624, -0.7399, -0.6095, -0.6208, -0.6183,  // drift along cores per steep rise of the slope
0, -0.03549, -0.04351, -0.03946, -0.02225, -0.05182, -0.03097, -0.004025,  // drift along cores per fall of the slope
0, 0.02425, 0.02541, 0.03416, 0.03387, 0.03561, 0.03173, 0.03387,  // drift after a step
0.1021, -0.5726, -0.2174, -0.1614, 0.1207, 0.4766, -0.3004, 0.4378,  // log odds of the kind, given any law
0.1029, -0.2743, -0.2425, -0.1583, 0.0296, 0.2709, 0.003158, 1.278,  // log odds of the kind, given a second term
-0.4107, 0.7761, 0.7035, 0.2804, 0.8159, 0.9305, 0.4094, 0.7011,  // log odds of the kind, given a third term
-0.7926, 0.3616, 0.616, 0.5212, 0.6422, 0.4601, 0.4905, 0.5516,  // log odds of the kind, given an event
-0.3711, 0.302, 0.5254, -0.2124, 0.3791, 0.3514, 0.2869, 0.4795,  // log odds of the kind, given runs that were not repeated
0.0685, -0.7325, -0.8721, -0.7337, -0.183, 0.2385, -0.4327, 0.7374,  // log odds of the kind, given an uncommon factor
0.02069, -0.04981, -0.1774, 0.4295, 0.1133, 0.3451, 0.8165, 0.09669,  // log odds of the kind, given a slope that is still to rise by 1
-0.009163, -0.373, 0.2333, 0.1735, 0.4081, -0.3127, -0.08841, -0.04427,  // log odds of the kind, given the same along cores
-0.3455, -0.005875, 0.1742, 0.5209, 0.3437, 0.112, 0.2507, 0.2572,  // log odds of the kind, given the same, where a law is confirmed
0.2947, -0.76, -0.5877, 0.2616, -0.3837, 0.07861, -0.1158, -0.06769,  // log odds of the kind, given a law that is confirmed
-1.936, -0.4425, -0.5147, -0.3114, -0.4699, -0.3789, -0.8984, -0.4581,  // log odds of the kind, given a late term
-0.3471,  // log odds of x
-0.9415,  // log odds of 1/x
-1.586,  // log odds of x^2
-1.994,  // log odds of x^3
-1.169,  // log odds of x log x
-0.8874,  // log odds of log x
-1.46,  // log odds of x^(1/2)
-1.873,  // log odds of x^(3/2)
-2.605,  // log odds of x^(-1/2)
-3.217,  // log odds of x^4
-3.042,  // log odds of x^(-2/3)
-1.807,  // log odds of x^(2/3)
-1.652,  // log odds of x^(1/3)
-2.529,  // log odds of x^(4/3)
-2.282,  // log odds of x^(5/2)
-1.981,  // log odds of x^2 log x
-1.659,  // log odds of log^2 x
-3.927,  // log odds of log x / x
-0.3898,  // log odds of 1/x^2
-3.854,  // log odds of another fraction
-3.705,  // log odds of another power with a logarithm
-4.611,  // log odds of another falling power
-4.877,  // log odds of a high power
-4.516,  // log odds of a free power
-1.282,  // log odds of an exponential with a whole base
-6.057,  // log odds of another exponential
-3.35,  // log odds of a plateau
-1.032,  // log odds, along cores, of x
-0.4041,  // log odds, along cores, of 1/x
-2.212,  // log odds, along cores, of x^2
-2.611,  // log odds, along cores, of x^3
-1.856,  // log odds, along cores, of x log x
-0.9668,  // log odds, along cores, of log x
-2.644,  // log odds, along cores, of x^(1/2)
-2.452,  // log odds, along cores, of x^(3/2)
-2.288,  // log odds, along cores, of x^(-1/2)
-2.301,  // log odds, along cores, of x^4
-1.889,  // log odds, along cores, of x^(-2/3)
-2.705,  // log odds, along cores, of x^(2/3)
-3.353,  // log odds, along cores, of x^(1/3)
-3.532,  // log odds, along cores, of x^(4/3)
-3.273,  // log odds, along cores, of x^(5/2)
-3.167,  // log odds, along cores, of x^2 log x
-2.28,  // log odds, along cores, of log^2 x
-1.416,  // log odds, along cores, of log x / x
-1.99,  // log odds, along cores, of 1/x^2
-3.837,  // log odds, along cores, of another fraction
-4.194,  // log odds, along cores, of another power with a logarithm
-5.927,  // log odds, along cores, of another falling power
-4.054,  // log odds, along cores, of a high power
-4.755,  // log odds, along cores, of a free power
-4.007,  // log odds, along cores, of an exponential with a whole base
-7,  // log odds, along cores, of another exponential
-4.349,  // log odds, along cores, of a plateau
-0.277,  // log odds of a term
-0.4501,  // log odds of a term after the second
0.1168,  // log odds of a constant
-1.548,  // log odds of a negative constant
-2.777,  // log odds of a negative term
-1.851,  // log odds of a term that is faint everywhere
0.1121,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.5438,  // log odds of a parameter without effect
-0.1839,  // log odds of a factor in a further term
-0.1358,  // log odds of a further factor of one parameter
0.5294,  // log odds of a further factor in one term
-0.1488,  // log odds of a term with all parameters
-3.528,  // log odds of a change of regime
-0.7475,  // log odds of a term of an earlier regime
-0.6646,  // log odds of a short last regime
-1.778,  // log odds of a knee
-2.727,  // log odds of an outlier at the edge
-1.511,  // log odds of a large outlier
0.4033,  // log odds of a fast outlier
0.5927,  // log odds of a repeated outlier
-3.903,  // log odds of a step at the last value
-0.2983,  // log odds of a large step
-0.3827,  // log odds of a fast step
0.6045,  // temperature
-0.3594,  // temperature's power
0.09354,  // log temperature of a confirmed law
-1.442,  // siblings' log affinity
0.5986,  // siblings' power for laws
0.8004,  // siblings' power for kinds
1.126,  // widening
},
// The prior for several, of which one counts cores.
{
2.071, 6.127, 0.8316, 5.509, 1.037, 1.493, 1.492, 0.6282,  // variance of the noise that repetitions show
1.777e-07, 1.206e-07, 2.857e-06, 0.0002336, 0.0001565, 0.0006338, 4.723e-05, 0.0001484,  // variance of the noise of single runs
1.568, 0.00265, 0.00288, 0.003527, 0.003435, 0.002603, 0.003354, 0.003334,  // variance of the noise that the residuals show
0.245, 7.178, 3.354, 1.64, 3.039, 2.595, 4.791, 3.526,  // variance of rounding to the timer's ticks
0.004717, 0.007683, 0.0893, 0.01629, 0.02806, 0.004988, 0.006848, 0.02413,  // variance of a spike
7.594e-08, 2.242e-06, 1.433e-05, 2.271e-05, 0.0001071, 0.001516, 0.0001152, 0.001671,  // variance of jitter from point to point
3.137e-06, 1.354e-06, 4.824e-06, 9.271e-06, 5.139e-05, 0.0296, 0.0182, 0.0006315,  // variance of jitter at small values
0.001554, 0.0461, 0.228, 0.0909, 0.0124, 0.008652, 0.02409, 0.03194,  // variance of rough jitter
1.311e-08, 1.144e-06, 0.0001174, 1.785e-05, 1.548e-05, 6.291e-05, 0.000111, 0.0005978,  // variance of a wander that returns
6.113e-08, 6.066e-06, 1.154e-05, 4.187e-05, 8.153e-05, 0.0007279, 0.0001383, 0.1016,  // variance of a random walk
2.927e-09, 9.97e-08, 6.226e-05, 0.0001414, 0.0001446, 6.221e-05, 0.00156, 0.0004484,  // variance of a bend
1.509e-07, 5.968e-05, 0.04305, 0.0004271, 0.006308, 0.004416, 0.01427, 0.01805,  // variance of a wide bend
2.029e-08, 0.0015, 0.005206, 0.00173, 0.07801, 0.002885, 0.02526, 5.764,  // variance of a slope
7.754e-08, 0.0001062, 7.382e-05, 0.0004228, 0.03005, 0.04859, 0.006065, 0.009511,  // variance of a bend at small values
6.465e-08, 1.559e-05, 3.754e-05, 2.175e-06, 0.0001562, 0.00083, 0.01312, 0.002647,  // variance of a walk at small values
2.901e-05, 0.01656, 0.1419, 0.003173, 0.01682, 0.02396, 0.03643, 0.01244,  // variance of a rough wander
6.297e-05, 0.1559, 0.0168, 1.488, 0.01201, 0.01125, 0.04184, 0.02116,  // variance of a rough bend
0.000314, 0.001579, 0.003528, 0.004245, 0.0001513, 0.00408, 0.003002, 0.002217,  // variance of a rough walk
2.572e-05, 0.06611, 0.007637, 0.2185, 0.04088, 0.009854, 1.057, 0.01172,  // variance of a rough walk of the slope
3.03e-08, 3.074e-06, 3.123e-07, 7.462e-06, 0.0006709, 3.003e-05, 0.002063, 0.01004,  // variance of a local wander
3.445e-08, 7.221e-07, 6.397e-06, 7.591e-06, 2.643e-05, 0.0005801, 0.0001791, 0.001969,  // variance of a local walk
3.665e-07, 7.313e-06, 8.892e-06, 7.582e-06, 5.982e-05, 0.0001256, 0.0001329, 0.000526,  // variance of a local bend
7.535e-08, 1.839e-07, 3.208e-06, 4.097e-06, 1.698e-06, 5.938e-06, 0.000522, 3.245e-05,  // variance of a local wide bend
1.57e-07, 3.45e-06, 7.617e-06, 3.84e-06, 6.294e-06, 2.054e-05, 0.0001298, 0.0001596,  // variance of a local slope
2.248e-07, 2.708e-07, 1.063e-06, 7.663e-06, 8.932e-05, 9.71e-06, 0.003129, 0.00147,  // variance of a local bend at small values
1.019e-08, 3.371e-07, 1.3e-06, 3.985e-06, 1.512e-05, 1.646e-05, 0.0005076, 0.0005603,  // variance of a local walk at small values
0.0002633, 0.03876, 0.1964, 0.01222, 0.02664, 0.02471, 0.04878, 0.004905,  // variance of a local rough wander
2.903e-05, 0.006956, 0.0006086, 0.0007434, 0.0004908, 0.0005564, 0.0006909, 0.0006702,  // variance of a local rough bend
8.966e-05, 0.001175, 0.0006961, 0.004465, 0.007114, 0.003395, 0.002827, 0.008944,  // variance of a local rough walk
4.452e-05, 8.565e-05, 9.624e-05, 8.927e-05, 5.957e-05, 0.001518, 6.262e-05, 0.001227,  // variance of a local rough walk of the slope
3.457e-07, 5.223e-07, 9.603e-08, 6.772e-06, 7.195e-06, 6.34e-06, 0.0001884, 6.905e-05,  // variance of a walk of one line
9.259e-08, 5.848e-08, 2.226e-06, 9.92e-07, 2.425e-06, 3.189e-05, 9.341e-06, 0.0004131,  // variance of a slope of one line
7.863e-05, 0.000786, 0.002334, 0.00154, 0.0008088, 0.0001959, 0.002077, 0.0007287,  // variance of a rough wander of one line
2.073e-05, 3.394e-05, 0.000183, 0.0001192, 4.676e-05, 0.0002322, 0.0002368, 2.324e-05,  // variance of a rough bend of one line
5.961e-07, 5.931e-06, 5.121e-05, 5.648e-05, 1.273e-05, 0.002136, 0.003898, 0.001773,  // variance of a bend in the work
1.657e-07, 2.182e-05, 2.392e-05, 0.0001542, 0.0006555, 0.008385, 0.01014, 0.05557,  // variance of a wander in the work
6.088e-08, 0.0001166, 0.02682, 0.0005846, 0.002799, 0.163, 0.06112, 0.1242,  // variance of a bend in the level
15.88, 8.385, 5.376, 3.805, 2.896, 1.695, 3.376, 1.841,  // variance of a coefficient's logarithm
2.039, 1.068, 1.118, 1.052, 1.073, 1.107, 1.098, 1.123,  // variance of a free number
8.414e-06, 0.0005574, 0.07229, 0.2111, 0.2037, 1.871, 1.278, 50.24,  // variance of the overlap of terms
0.8806, 1.406, 1.288, 1.337, 1.185, 1.362, 1.307, 1.24,  // variance of a jump
0.0001, 8.255e-06, 2.151e-06, 0.0006667, 4.513e-05, 0.000161, 5.103e-05, 0.001273,  // beyond the data, variance of a walk
1.158e-07, 1.184e-05, 0.0003502, 0.03194, 0.000811, 0.004742, 1.527, 0.04754,  // beyond the data, variance of a slope
2.389e-08, 1.047e-05, 1.549e-05, 1.282e-05, 0.002247, 0.001261, 0.003373, 0.00162,  // beyond the data, variance of a slope, where the law is steep
6.3e-08, 0.0001293, 0.0004965, 0.0004, 0.01178, 0.04775, 0.05608, 0.05056,  // beyond the data, variance of a slope, where it is flat
3.268e-07, 0.002275, 0.002275, 0.2121, 0.07163, 0.04422, 0.03907, 0.9849,  // beyond the data, variance of a slope, where it bends up
2.1e-08, 1.502e-05, 9.402e-06, 3.88e-05, 0.003228, 0.006496, 0.01725, 0.007913,  // beyond the data, variance of a slope, after an event
1.962e-08, 1.615e-05, 4.635e-06, 9.005e-05, 0.0003453, 0.0002422, 0.008343, 0.005431,  // beyond the data, variance of a walk below the data
0.0001, 6.392e-07, 5.171e-06, 3.524e-05, 1.525e-05, 0.000261, 5.047e-05, 0.0008366,  // beyond the cores, variance of a walk
4.79e-08, 0.0001737, 4.011e-05, 4.74e-05, 0.01857, 0.001454, 0.003966, 0.0687,  // beyond the cores, variance of a slope
5.629e-08, 0.036, 0.08324, 0.5202, 0.01148, 1.593, 6.308, 0.6709,  // beyond the cores, variance of a slope, where the law is steep
4.477e-08, 5.267e-07, 1.08e-05, 6.669e-05, 2.442e-05, 1.947e-05, 0.0008548, 0.0001802,  // beyond the cores, variance of a slope, where it is flat
2.895e-07, 0.007752, 0.0002384, 0.7388, 0.08863, 0.4026, 0.001913, 0.2604,  // beyond the cores, variance of a slope, where it bends up
8.411e-08, 4.767e-06, 0.0003281, 5.659e-06, 0.0001909, 0.001905, 0.006931, 0.01049,  // beyond the cores, variance of a slope, after an event
5.07e-07, 3.429e-06, 3.626e-05, 4.972e-05, 0.0007439, 0.0003185, 0.0003038, 0.02262,  // beyond the cores, variance of a walk below the data
0.9931, 2.511, 3.657, 2.019, 3.567, 2.416, 3.278, 3.08,  // degrees of freedom
0.4077, 0.4345, 0.3057, 0.4364, 0.2763, 0.3266, 0.4189, 0.6456,  // inflation
0.9802, 1.057, 1.014, 1.225, 1.24, 1.103, 1.455, 1.209,  // skew
0, -0.02861, -0.02786, -0.01165, -0.02988, -0.01585, -0.01622, -0.02267,  // drift at once
0, 0.2647, 0.2897, 0.2662, 0.297, 0.2649, 0.2638, 0.2619,  // drift at a slope of -1
0, 0.1023, 0.08612, 0.231, 0.1933, 0.1669, 0.1278, 0.1389,  // drift at a slope of 0
0, 0.08913, 0.159, 0.1624, 0.205, 0.1885, 0.1481, 0.1581,  // drift at a slope of 1/2
0, 0.004465, 0.007139, 0.03848, -0.00471, 0.007402, -0.004851, -0.01249,  // drift at a slope of 1
0, 0.02895, 0.06019, 0.04137, 0.06717, 0.09155, 0.04197, 0.03875,  // drift at a slope of 2
0, 0.2027, 0.2002, 0.2111, 0.2524, 0.2032, 0.201, 0.1957,  // drift at a slope of 3
0, 0.05046, 0.0461, 0.0493, 0.05134, 0.05009, 0.04833, 0.04833,  // drift at a slope of 5
0, -0.2229, -0.2027, -0.4091, -0.1949, -0.2871, -0.2567, -0.235,  // drift per rise of the slope
0, 0.01844, -0.01549, -0.1557, 0.04292, -0.009899, -0.03795, -0.04774,  // drift per steep rise of the slope
0, -0.09986, -0.1224, -0.1031, -0.08021, -0.1202, -0.09598, -0.09313,  // drift per fall of the slope
0, -0.004111, 0.04941, -0.002782, 0.041, -0.04776, -0.003407, -0.04384,  // drift along cores at once
0, 0.07674, 0.2727, 0.1764, 0.3147, 0.1279, 0.1655, 0.1614,  // drift along cores at a slope of -1
0, 0.0458, 0.05215, -0.00418, 0.03291, 0.03838, 0.009847, -0.02061,  // drift along cores at a slope of 0
0, -0.07354, -0.06895, -0.08542, -0.09292, -0.09009, -0.08274, -0.06833,  // drift along cores at a slope of 1/2
0, -0.01246, -0.03419, -0.02798, -0.09519, -0.08159, -0.06098, -0.08144,  // drift along cores at a slope of 1
0, -0.188, -0.1958, -0.1932, -0.1927, -0.192, -0.1866, -0.1934,  // drift along cores at a slope of 2
0, -0.04573, -0.05039, -0.04831, -0.05953, -0.04429, -0.04655, -0.04472,  // drift along cores at a slope of 3
0, 0.01577, 0.01555, 0.01572, 0.01477, 0.01711, 0.01567, 0.0178,  // drift along cores at a slope of 5
0, -0.204, -0.2347, -0.3014, -0.4316, -0.3319, -0.2783, -0.3401,  // drift along cores per rise of the slope
0, -0.6296, -0.7591, -0.6516, -0.7769, -0.6386, -0.6503, -0.6478,  // drift along cores per steep rise of the slope
0, -0.03663, -0.04527, -0.04182, -0.02266, -0.05307, -0.03303, -0.006309,  // drift along cores per fall of the slope
0, 0.02425, 0.02541, 0.03416, 0.03387, 0.03561, 0.03173, 0.03387,  // drift after a step
0.02149, -0.5352, -0.1385, -0.08698, 0.2162, 0.5374, -0.2466, 0.4936,  // log odds of the kind, given any law
0.1203, -0.05474, 0.02442, 0.07645, 0.2619, 0.4905, 0.2186, 1.485,  // log odds of the kind, given a second term
-0.3622, 0.7328, 0.6881, 0.2797, 0.7451, 0.8977, 0.3698, 0.6599,  // log odds of the kind, given a third term
-0.8134, 0.353, 0.611, 0.5119, 0.6421, 0.4475, 0.4841, 0.5463,  // log odds of the kind, given an event
-0.3099, 0.2411, 0.5115, -0.2359, 0.3154, 0.2888, 0.2394, 0.4339,  // log odds of the kind, given runs that were not repeated
0.1614, -0.4732, -0.6081, -0.4982, 0.0651, 0.4856, -0.1863, 1.003,  // log odds of the kind, given an uncommon factor
0.1878, -0.08371, -0.159, 0.4103, 0.03416, 0.3249, 0.8052, 0.08244,  // log odds of the kind, given a slope that is still to rise by 1
0.0481, -0.104, 0.4852, 0.5088, 0.6939, -0.02268, 0.1916, 0.2369,  // log odds of the kind, given the same along cores
-0.4186, 0.1051, 0.2785, 0.6009, 0.4996, 0.2189, 0.3572, 0.3586,  // log odds of the kind, given the same, where a law is confirmed
0.2591, -0.7427, -0.5784, 0.2608, -0.3321, 0.09953, -0.1078, -0.05223,  // log odds of the kind, given a law that is confirmed
-1.941, -0.349, -0.4256, -0.2363, -0.3765, -0.2902, -0.8099, -0.3686,  // log odds of the kind, given a late term
-0.04519,  // log odds of x
-1.075,  // log odds of 1/x
-1.491,  // log odds of x^2
-1.83,  // log odds of x^3
-1.084,  // log odds of x log x
-1.19,  // log odds of log x
-1.479,  // log odds of x^(1/2)
-1.964,  // log odds of x^(3/2)
-2.635,  // log odds of x^(-1/2)
-3.197,  // log odds of x^4
-3.037,  // log odds of x^(-2/3)
-1.803,  // log odds of x^(2/3)
-1.729,  // log odds of x^(1/3)
-2.478,  // log odds of x^(4/3)
-2.277,  // log odds of x^(5/2)
-2.151,  // log odds of x^2 log x
-1.703,  // log odds of log^2 x
-3.918,  // log odds of log x / x
-0.3462,  // log odds of 1/x^2
-3.732,  // log odds of another fraction
-3.705,  // log odds of another power with a logarithm
-4.598,  // log odds of another falling power
-4.87,  // log odds of a high power
-4.457,  // log odds of a free power
-1.31,  // log odds of an exponential with a whole base
-6.081,  // log odds of another exponential
-3.323,  // log odds of a plateau
-0.9955,  // log odds, along cores, of x
-0.6808,  // log odds, along cores, of 1/x
-2.485,  // log odds, along cores, of x^2
-2.643,  // log odds, along cores, of x^3
-1.842,  // log odds, along cores, of x log x
-0.9605,  // log odds, along cores, of log x
-2.624,  // log odds, along cores, of x^(1/2)
-2.329,  // log odds, along cores, of x^(3/2)
-2.178,  // log odds, along cores, of x^(-1/2)
-2.299,  // log odds, along cores, of x^4
-2.062,  // log odds, along cores, of x^(-2/3)
-2.691,  // log odds, along cores, of x^(2/3)
-3.344,  // log odds, along cores, of x^(1/3)
-3.488,  // log odds, along cores, of x^(4/3)
-3.279,  // log odds, along cores, of x^(5/2)
-3.144,  // log odds, along cores, of x^2 log x
-2.212,  // log odds, along cores, of log^2 x
-1.455,  // log odds, along cores, of log x / x
-1.852,  // log odds, along cores, of 1/x^2
-3.809,  // log odds, along cores, of another fraction
-4.035,  // log odds, along cores, of another power with a logarithm
-5.92,  // log odds, along cores, of another falling power
-4.054,  // log odds, along cores, of a high power
-4.75,  // log odds, along cores, of a free power
-4.007,  // log odds, along cores, of an exponential with a whole base
-7,  // log odds, along cores, of another exponential
-4.35,  // log odds, along cores, of a plateau
0.1188,  // log odds of a term
-0.6428,  // log odds of a term after the second
0.07645,  // log odds of a constant
-1.525,  // log odds of a negative constant
-2.695,  // log odds of a negative term
-1.752,  // log odds of a term that is faint everywhere
0.2585,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.9836,  // log odds of a parameter without effect
-0.5019,  // log odds of a factor in a further term
-0.2779,  // log odds of a further factor of one parameter
-0.01341,  // log odds of a further factor in one term
-0.1228,  // log odds of a term with all parameters
-3.598,  // log odds of a change of regime
-1.025,  // log odds of a term of an earlier regime
-0.6718,  // log odds of a short last regime
-1.842,  // log odds of a knee
-2.705,  // log odds of an outlier at the edge
-1.5,  // log odds of a large outlier
0.4033,  // log odds of a fast outlier
0.5927,  // log odds of a repeated outlier
-3.903,  // log odds of a step at the last value
-0.2983,  // log odds of a large step
-0.3827,  // log odds of a fast step
0.5802,  // temperature
-0.3372,  // temperature's power
0.1625,  // log temperature of a confirmed law
-1.539,  // siblings' log affinity
0.5772,  // siblings' power for laws
0.7628,  // siblings' power for kinds
1.126,  // widening
},
// The prior for memory.
{
1.924, 4.204, 0.5602, 3.476, 0.6763, 0.9964, 0.997, 0.4188,  // variance of the noise that repetitions show
1.784e-07, 1.123e-07, 2.671e-06, 0.0002204, 0.0001421, 0.0005886, 4.403e-05, 0.0001381,  // variance of the noise of single runs
0.6562, 0.002499, 0.002741, 0.003311, 0.003231, 0.002464, 0.003165, 0.00311,  // variance of the noise that the residuals show
0.1608, 8.264, 3.847, 1.905, 3.463, 2.972, 5.509, 4.025,  // variance of rounding to the timer's ticks
0.004539, 0.006892, 0.08046, 0.01502, 0.02465, 0.004518, 0.006171, 0.02243,  // variance of a spike
7.552e-08, 1.851e-06, 1.196e-05, 1.897e-05, 8.565e-05, 0.001261, 9.628e-05, 0.001375,  // variance of jitter from point to point
2.396e-06, 1.291e-06, 4.668e-06, 9.172e-06, 5.191e-05, 0.02801, 0.01744, 0.0005967,  // variance of jitter at small values
0.001592, 0.0473, 0.2553, 0.09264, 0.01305, 0.009013, 0.02497, 0.03291,  // variance of rough jitter
1.314e-08, 1.239e-06, 0.0001248, 1.929e-05, 1.671e-05, 6.8e-05, 0.0001199, 0.0006461,  // variance of a wander that returns
6.166e-08, 1.003e-05, 1.901e-05, 6.876e-05, 0.0001339, 0.001201, 0.000228, 0.1775,  // variance of a random walk
2.928e-09, 1.036e-07, 6.467e-05, 0.0001464, 0.0001504, 6.463e-05, 0.001621, 0.0004658,  // variance of a bend
1.553e-07, 3.52e-05, 0.02432, 0.0002543, 0.003783, 0.002604, 0.008367, 0.01066,  // variance of a wide bend
2.039e-08, 0.0006342, 0.002348, 0.0008118, 0.03024, 0.001277, 0.01117, 2.674,  // variance of a slope
7.856e-08, 9.058e-05, 6.369e-05, 0.00037, 0.02453, 0.04346, 0.005236, 0.008153,  // variance of a bend at small values
6.591e-08, 1.644e-05, 3.927e-05, 2.281e-06, 0.0001649, 0.0008723, 0.01377, 0.002772,  // variance of a walk at small values
2.906e-05, 0.01001, 0.0736, 0.001931, 0.01039, 0.01466, 0.02224, 0.007649,  // variance of a rough wander
6.396e-05, 0.1258, 0.0147, 1.535, 0.01054, 0.01002, 0.03696, 0.0188,  // variance of a rough bend
0.0003225, 0.001691, 0.003802, 0.00455, 0.0001622, 0.004388, 0.003216, 0.002378,  // variance of a rough walk
2.523e-05, 0.07785, 0.009292, 0.2687, 0.04738, 0.01156, 1.241, 0.01361,  // variance of a rough walk of the slope
3.041e-08, 3.019e-06, 3.072e-07, 7.322e-06, 0.0006557, 2.953e-05, 0.002029, 0.00962,  // variance of a local wander
3.454e-08, 7.403e-07, 6.582e-06, 7.763e-06, 2.717e-05, 0.0005953, 0.0001835, 0.002011,  // variance of a local walk
3.804e-07, 7.401e-06, 9.043e-06, 7.678e-06, 6.084e-05, 0.0001273, 0.0001347, 0.0005329,  // variance of a local bend
8.5e-08, 2.163e-07, 3.768e-06, 4.802e-06, 1.997e-06, 6.974e-06, 0.0006133, 3.809e-05,  // variance of a local wide bend
1.59e-07, 3.502e-06, 7.811e-06, 3.903e-06, 6.427e-06, 2.097e-05, 0.0001325, 0.0001628,  // variance of a local slope
2.256e-07, 2.691e-07, 1.06e-06, 7.613e-06, 8.578e-05, 9.682e-06, 0.003115, 0.001466,  // variance of a local bend at small values
1.019e-08, 3.492e-07, 1.352e-06, 4.119e-06, 1.571e-05, 1.708e-05, 0.0005265, 0.0005802,  // variance of a local walk at small values
0.0002668, 0.04545, 0.2437, 0.01539, 0.0335, 0.03109, 0.06064, 0.00611,  // variance of a local rough wander
3.152e-05, 0.01147, 0.0009679, 0.001177, 0.000782, 0.0008811, 0.001091, 0.001058,  // variance of a local rough bend
9.098e-05, 0.001164, 0.000693, 0.004475, 0.007066, 0.003376, 0.00281, 0.008913,  // variance of a local rough walk
4.515e-05, 0.000105, 0.0001193, 0.0001099, 7.309e-05, 0.001848, 7.657e-05, 0.001501,  // variance of a local rough walk of the slope
3.513e-07, 5.806e-07, 1.069e-07, 7.537e-06, 8.041e-06, 7.06e-06, 0.0002098, 7.68e-05,  // variance of a walk of one line
9.3e-08, 6.219e-08, 2.384e-06, 1.053e-06, 2.587e-06, 3.392e-05, 9.936e-06, 0.0004382,  // variance of a slope of one line
8.03e-05, 0.0008773, 0.002628, 0.001728, 0.0009111, 0.0002187, 0.002314, 0.0008107,  // variance of a rough wander of one line
2.245e-05, 4.183e-05, 0.0002273, 0.0001462, 5.793e-05, 0.000287, 0.0002904, 2.851e-05,  // variance of a rough bend of one line
6.063e-07, 5.786e-06, 4.971e-05, 5.488e-05, 1.239e-05, 0.002078, 0.00379, 0.001726,  // variance of a bend in the work
1.666e-07, 1.921e-05, 2.083e-05, 0.0001348, 0.0005556, 0.007293, 0.008807, 0.05035,  // variance of a wander in the work
6.085e-08, 0.0001032, 0.02482, 0.000523, 0.002496, 0.1366, 0.05359, 0.1127,  // variance of a bend in the level
9.106, 9.849, 6.253, 4.581, 3.443, 2.011, 3.936, 2.174,  // variance of a coefficient's logarithm
2.06, 1.072, 1.122, 1.055, 1.077, 1.111, 1.101, 1.126,  // variance of a free number
8.421e-06, 0.0004447, 0.05514, 0.168, 0.1616, 1.5, 1.018, 40.12,  // variance of the overlap of terms
0.8866, 1.401, 1.286, 1.333, 1.179, 1.355, 1.303, 1.236,  // variance of a jump
0.0001, 8.372e-06, 2.181e-06, 0.0006742, 4.575e-05, 0.0001634, 5.175e-05, 0.001292,  // beyond the data, variance of a walk
1.172e-07, 9.186e-06, 0.0002739, 0.02595, 0.0006317, 0.003738, 1.195, 0.03868,  // beyond the data, variance of a slope
2.386e-08, 9.232e-06, 1.367e-05, 1.132e-05, 0.00196, 0.001112, 0.002978, 0.001431,  // beyond the data, variance of a slope, where the law is steep
6.335e-08, 8.416e-05, 0.0003247, 0.0002608, 0.007741, 0.0315, 0.03657, 0.03359,  // beyond the data, variance of a slope, where it is flat
3.282e-07, 0.001552, 0.00156, 0.1416, 0.04928, 0.03062, 0.02681, 0.6984,  // beyond the data, variance of a slope, where it bends up
2.1e-08, 1.516e-05, 9.489e-06, 3.916e-05, 0.003259, 0.006559, 0.01741, 0.007987,  // beyond the data, variance of a slope, after an event
1.962e-08, 1.614e-05, 4.633e-06, 9.006e-05, 0.0003455, 0.0002421, 0.008339, 0.005428,  // beyond the data, variance of a walk below the data
0.0001, 6.36e-07, 5.145e-06, 3.52e-05, 1.517e-05, 0.0002591, 5.021e-05, 0.0008329,  // beyond the cores, variance of a walk
4.809e-08, 0.0001626, 3.726e-05, 4.41e-05, 0.01748, 0.001327, 0.003679, 0.06552,  // beyond the cores, variance of a slope
5.631e-08, 0.01503, 0.03303, 0.2179, 0.004798, 0.6456, 2.639, 0.2802,  // beyond the cores, variance of a slope, where the law is steep
4.486e-08, 5.271e-07, 1.08e-05, 6.688e-05, 2.443e-05, 1.948e-05, 0.0008553, 0.0001803,  // beyond the cores, variance of a slope, where it is flat
2.887e-07, 0.008096, 0.0002503, 0.7735, 0.09445, 0.4258, 0.002009, 0.2744,  // beyond the cores, variance of a slope, where it bends up
8.411e-08, 4.761e-06, 0.0003276, 5.651e-06, 0.0001906, 0.001903, 0.006922, 0.01048,  // beyond the cores, variance of a slope, after an event
5.07e-07, 3.289e-06, 3.478e-05, 4.771e-05, 0.0007138, 0.0003055, 0.0002914, 0.02161,  // beyond the cores, variance of a walk below the data
1.002, 2.046, 3.044, 1.69, 2.916, 1.966, 2.683, 2.522,  // degrees of freedom
0.4384, 0.4236, 0.3016, 0.4188, 0.2691, 0.3162, 0.4084, 0.6329,  // inflation
0.9389, 1.131, 1.075, 1.321, 1.327, 1.186, 1.557, 1.298,  // skew
0, -0.01403, -0.009937, 0.004992, -0.009528, 0.001494, 0.000117, -0.007008,  // drift at once
0, 0.2686, 0.2933, 0.2696, 0.3004, 0.2682, 0.2671, 0.2652,  // drift at a slope of -1
0, 0.06656, 0.04982, 0.1945, 0.157, 0.1315, 0.0929, 0.1037,  // drift at a slope of 0
0, 0.06013, 0.1322, 0.1362, 0.178, 0.1624, 0.1218, 0.1316,  // drift at a slope of 1/2
0, 0.02481, 0.02927, 0.06144, 0.02001, 0.0312, 0.01679, 0.008895,  // drift at a slope of 1
0, 0.06101, 0.09431, 0.07433, 0.1009, 0.1241, 0.07438, 0.07115,  // drift at a slope of 2
0, 0.1897, 0.1863, 0.1986, 0.2382, 0.1906, 0.1883, 0.1828,  // drift at a slope of 3
0, 0.05036, 0.04598, 0.04916, 0.05121, 0.04996, 0.04823, 0.04822,  // drift at a slope of 5
0, -0.182, -0.166, -0.3682, -0.1541, -0.2435, -0.2188, -0.1967,  // drift per rise of the slope
0, 0.04434, 0.006224, -0.1343, 0.06217, 0.01447, -0.01607, -0.02552,  // drift per steep rise of the slope
0, -0.1144, -0.1334, -0.114, -0.09192, -0.1306, -0.1062, -0.1034,  // drift per fall of the slope
0, -0.002508, 0.05221, 0.005237, 0.04498, -0.04298, 0.001692, -0.03724,  // drift along cores at once
0, 0.04446, 0.2453, 0.1475, 0.2811, 0.09605, 0.1351, 0.1309,  // drift along cores at a slope of -1
0, 0.03784, 0.03925, -0.013, 0.02246, 0.02898, 0.001137, -0.02894,  // drift along cores at a slope of 0
0, -0.0781, -0.07504, -0.08916, -0.09682, -0.094, -0.08666, -0.07211,  // drift along cores at a slope of 1/2
0, -0.008437, -0.02971, -0.02442, -0.0885, -0.07475, -0.05546, -0.07497,  // drift along cores at a slope of 1
0, -0.176, -0.1835, -0.1808, -0.1809, -0.1798, -0.1744, -0.181,  // drift along cores at a slope of 2
0, -0.04085, -0.04527, -0.04337, -0.05428, -0.03939, -0.04168, -0.03978,  // drift along cores at a slope of 3
0, 0.01571, 0.01549, 0.01567, 0.01472, 0.01705, 0.01561, 0.01774,  // drift along cores at a slope of 5
0, -0.1723, -0.1916, -0.2719, -0.3864, -0.2982, -0.2448, -0.3052,  // drift along cores per rise of the slope
0, -0.599, -0.7259, -0.624, -0.74, -0.6095, -0.6208, -0.6183,  // drift along cores per steep rise of the slope
0, -0.03516, -0.04317, -0.03911, -0.02191, -0.05147, -0.03063, -0.003654,  // drift along cores per fall of the slope
0, 0.02478, 0.02594, 0.03469, 0.03447, 0.03618, 0.03226, 0.0344,  // drift after a step
0.3535, -0.8176, -0.4065, -0.3926, -0.1007, 0.2489, -0.5224, 0.2116,  // log odds of the kind, given any law
0.4672, -0.4061, -0.3394, -0.2918, -0.1019, 0.144, -0.1177, 1.143,  // log odds of the kind, given a second term
-0.3961, 0.6234, 0.5739, 0.1635, 0.6616, 0.7947, 0.2763, 0.5591,  // log odds of the kind, given a third term
-0.8079, 0.3245, 0.5773, 0.4823, 0.6088, 0.4188, 0.4532, 0.5165,  // log odds of the kind, given an event
-0.158, 0.09022, 0.3888, -0.3869, 0.1872, 0.1544, 0.1143, 0.2961,  // log odds of the kind, given runs that were not repeated
0.1898, -0.7101, -0.8307, -0.7273, -0.1693, 0.2581, -0.4097, 0.7643,  // log odds of the kind, given an uncommon factor
0.3359, -0.1405, -0.227, 0.3497, 0.002911, 0.2752, 0.7609, 0.03438,  // log odds of the kind, given a slope that is still to rise by 1
-0.02568, -0.397, 0.21, 0.1499, 0.3844, -0.3357, -0.1114, -0.06723,  // log odds of the kind, given the same along cores
-0.2976, -0.1038, 0.07234, 0.387, 0.2578, 0.01017, 0.1482, 0.1555,  // log odds of the kind, given the same, where a law is confirmed
0.3378, -0.8002, -0.6368, 0.2018, -0.4144, 0.02753, -0.1718, -0.1126,  // log odds of the kind, given a law that is confirmed
-1.865, -0.4766, -0.5572, -0.3709, -0.5083, -0.4229, -0.939, -0.4985,  // log odds of the kind, given a late term
0.1583,  // log odds of x
-1.068,  // log odds of 1/x
-1.327,  // log odds of x^2
-1.821,  // log odds of x^3
-1.087,  // log odds of x log x
-1.19,  // log odds of log x
-1.176,  // log odds of x^(1/2)
-2.044,  // log odds of x^(3/2)
-2.617,  // log odds of x^(-1/2)
-3.172,  // log odds of x^4
-3.045,  // log odds of x^(-2/3)
-1.895,  // log odds of x^(2/3)
-1.664,  // log odds of x^(1/3)
-2.532,  // log odds of x^(4/3)
-2.283,  // log odds of x^(5/2)
-1.938,  // log odds of x^2 log x
-1.773,  // log odds of log^2 x
-3.925,  // log odds of log x / x
-0.3205,  // log odds of 1/x^2
-3.91,  // log odds of another fraction
-3.953,  // log odds of another power with a logarithm
-4.627,  // log odds of another falling power
-4.878,  // log odds of a high power
-4.466,  // log odds of a free power
-1.306,  // log odds of an exponential with a whole base
-6.078,  // log odds of another exponential
-3.337,  // log odds of a plateau
-0.9817,  // log odds, along cores, of x
-0.4377,  // log odds, along cores, of 1/x
-2.212,  // log odds, along cores, of x^2
-2.617,  // log odds, along cores, of x^3
-1.867,  // log odds, along cores, of x log x
-1.005,  // log odds, along cores, of log x
-2.636,  // log odds, along cores, of x^(1/2)
-2.457,  // log odds, along cores, of x^(3/2)
-2.299,  // log odds, along cores, of x^(-1/2)
-2.329,  // log odds, along cores, of x^4
-1.873,  // log odds, along cores, of x^(-2/3)
-2.705,  // log odds, along cores, of x^(2/3)
-3.354,  // log odds, along cores, of x^(1/3)
-3.532,  // log odds, along cores, of x^(4/3)
-3.275,  // log odds, along cores, of x^(5/2)
-3.171,  // log odds, along cores, of x^2 log x
-2.276,  // log odds, along cores, of log^2 x
-1.427,  // log odds, along cores, of log x / x
-1.99,  // log odds, along cores, of 1/x^2
-3.842,  // log odds, along cores, of another fraction
-4.203,  // log odds, along cores, of another power with a logarithm
-5.926,  // log odds, along cores, of another falling power
-4.054,  // log odds, along cores, of a high power
-4.76,  // log odds, along cores, of a free power
-4.007,  // log odds, along cores, of an exponential with a whole base
-7,  // log odds, along cores, of another exponential
-4.349,  // log odds, along cores, of a plateau
-0.05951,  // log odds of a term
-0.7392,  // log odds of a term after the second
-0.04314,  // log odds of a constant
-1.585,  // log odds of a negative constant
-2.771,  // log odds of a negative term
-1.783,  // log odds of a term that is faint everywhere
0.1303,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.6991,  // log odds of a parameter without effect
-0.3469,  // log odds of a factor in a further term
-0.129,  // log odds of a further factor of one parameter
0.1655,  // log odds of a further factor in one term
-0.1675,  // log odds of a term with all parameters
-3.598,  // log odds of a change of regime
-0.9683,  // log odds of a term of an earlier regime
-0.6836,  // log odds of a short last regime
-1.846,  // log odds of a knee
-2.698,  // log odds of an outlier at the edge
-1.508,  // log odds of a large outlier
0.4113,  // log odds of a fast outlier
0.6032,  // log odds of a repeated outlier
-3.941,  // log odds of a step at the last value
-0.3084,  // log odds of a large step
-0.3908,  // log odds of a fast step
0.6634,  // temperature
-0.3408,  // temperature's power
0.2291,  // log temperature of a confirmed law
-1.593,  // siblings' log affinity
0.5925,  // siblings' power for laws
0.8002,  // siblings' power for kinds
1.126,  // widening
},
}},
{0.035, 0.221, 0.304, 0.346, 0.093},  // the odds of each likeness of two machines
