// Written by `scalescout calibrate`, from 201 data sets of 165 sources. docs/credits.md credits them.
// A row of numbers has one for each kind of deviation.
{{
// The prior for one parameter.
{
0.86, 0.3228, 0.207, 0.2182, 0.1069, 0.2077, 0.11, 0.1529,  // variance of the noise that repetitions show
4.154e-07, 3.642e-06, 8.627e-07, 6.912e-05, 2.352e-05, 0.001791, 0.0003174, 0.0004865,  // variance of the noise of single runs
0.2976, 0.001277, 0.001692, 0.002042, 0.001083, 0.001436, 0.001438, 0.001577,  // variance of the noise that the residuals show
0.09738, 4.042, 1.997, 1.769, 1.552, 1.748, 2.872, 1.628,  // variance of rounding to the timer's ticks
0.06209, 0.02139, 0.1961, 0.02301, 0.009447, 0.03226, 0.01366, 0.004532,  // variance of a spike
4.432e-08, 1.645e-06, 2.516e-05, 6.281e-05, 9.965e-05, 8.94e-05, 0.0002131, 0.02095,  // variance of jitter from point to point
6.522e-06, 8.192e-07, 0.0004383, 1.275e-05, 2.823e-05, 0.0001614, 0.0002221, 0.0001513,  // variance of jitter at small values
0.0001739, 0.004222, 0.004641, 0.02051, 0.00468, 0.001107, 0.002517, 0.004146,  // variance of rough jitter
8.059, 4.195, 3.325, 4.182, 4.748, 5.552, 7.333, 3.273,  // variance of the misfit of an earlier regime
5.062e-08, 2.409e-08, 2.144e-05, 2.487e-05, 0.0005678, 7.207e-05, 0.0005005, 0.0005531,  // variance of a wander that returns
2.894e-09, 3.758e-07, 2.007e-05, 2.063e-05, 1.989e-05, 0.0002628, 0.0004888, 0.0006601,  // variance of a random walk
2.199e-07, 5.712e-06, 4.826e-06, 7.621e-07, 0.0001592, 0.0001395, 0.0007179, 0.0002525,  // variance of a bend
2.019e-08, 0.005193, 0.007271, 0.0003128, 0.03973, 0.01633, 6.595, 1.089,  // variance of a wide bend
6.722e-08, 0.0007756, 0.002333, 0.0004283, 6.95e-05, 0.002732, 1.788, 0.04189,  // variance of a slope
3.868e-08, 6.578e-06, 1.374e-05, 0.0001124, 0.00076, 0.0001365, 0.001891, 0.002128,  // variance of a bend at small values
3.768e-09, 1.142e-05, 0.000133, 0.0007831, 0.001806, 0.03286, 0.001221, 0.001323,  // variance of a walk at small values
0.0002005, 0.004314, 0.003138, 0.003497, 0.006823, 0.003642, 0.03049, 0.003766,  // variance of a rough wander
0.0001338, 0.008214, 0.002708, 0.01857, 0.09786, 0.007391, 0.01109, 0.118,  // variance of a rough bend
0.0004305, 0.001969, 0.00182, 0.0006506, 0.0005446, 0.0007083, 0.005123, 0.001295,  // variance of a rough walk
1.302e-05, 0.02635, 0.02266, 0.02597, 0.00341, 0.001446, 0.1112, 0.004291,  // variance of a rough walk of the slope
3.705e-08, 4.062e-06, 2.601e-05, 1.193e-05, 8.014e-05, 2.811e-05, 0.001079, 0.0005288,  // variance of a local wander
2.434e-07, 7.863e-07, 1.25e-05, 7.885e-06, 1.39e-05, 0.0001391, 9.254e-05, 0.001665,  // variance of a local walk
3.162e-07, 2.505e-05, 3.47e-06, 1.853e-05, 0.0002794, 0.0001243, 0.000493, 0.04728,  // variance of a local bend
5.848e-08, 9.09e-08, 5.578e-07, 2.161e-06, 4.111e-06, 2.231e-05, 1.371e-05, 0.0002159,  // variance of a local wide bend
1.221e-07, 1.173e-07, 1.976e-05, 2.046e-06, 1.921e-05, 0.000237, 0.0003812, 0.0006555,  // variance of a local slope
9.68e-09, 7.647e-07, 1.403e-06, 6.069e-06, 4.048e-06, 4.589e-05, 3.728e-05, 0.0002031,  // variance of a local bend at small values
1.302e-07, 1.017e-05, 2.461e-07, 1.749e-06, 7.407e-05, 0.0001371, 0.0002569, 4.759e-05,  // variance of a local walk at small values
0.0001639, 0.08684, 0.0443, 0.1351, 0.1378, 0.005675, 0.02815, 0.02605,  // variance of a local rough wander
2.492e-05, 0.0003149, 0.0002621, 0.0006178, 0.0004309, 0.001088, 0.0008058, 0.001599,  // variance of a local rough bend
0.0002559, 0.00181, 0.002123, 0.0008611, 0.0002832, 0.001373, 0.0008082, 0.0007372,  // variance of a local rough walk
7.592e-05, 4.761e-05, 0.0003069, 0.0001417, 1.99e-05, 0.0001592, 0.0001922, 0.0001392,  // variance of a local rough walk of the slope
1.379e-07, 1.837e-07, 3.424e-06, 2.473e-06, 1.87e-06, 5.993e-05, 8.508e-06, 0.0002886,  // variance of a walk of one line
2.171e-08, 3.635e-08, 1.058e-06, 9.985e-07, 2.537e-06, 1.442e-05, 0.0001481, 1.326e-05,  // variance of a slope of one line
0.0001573, 0.001466, 0.0008067, 0.001217, 0.002, 0.001731, 0.001935, 0.004216,  // variance of a rough wander of one line
3.516e-05, 5.931e-05, 0.0003162, 0.004452, 0.0001355, 0.00015, 0.0002743, 0.0004366,  // variance of a rough bend of one line
1.592e-07, 3.742e-05, 5.114e-05, 0.0005029, 0.008518, 0.08153, 0.001569, 0.01853,  // variance of a bend in the work
5.841e-08, 1.382e-05, 1.407e-05, 1.322e-06, 0.0001726, 0.0002275, 0.003117, 0.0006613,  // variance of a wander in the work
1.652e-07, 4.918e-06, 3.874e-05, 0.0002196, 0.002714, 0.09696, 0.0165, 0.02213,  // variance of a bend in the level
22.1, 23.03, 15.18, 21.86, 8.324, 5.58, 8.173, 6.488,  // variance of a coefficient's logarithm
1.631, 1.043, 1.059, 1.059, 1.038, 1.079, 1.057, 1.062,  // variance of a free number
8.468e-06, 0.005096, 0.04569, 0.07986, 0.1693, 0.3409, 1.184, 4.246,  // variance of the overlap of terms
0.7692, 1.258, 1.004, 1.016, 1.211, 1.062, 1.076, 1.055,  // variance of a jump
0.0001, 5.171e-07, 6.585e-06, 1.486e-05, 0.000202, 1.374e-05, 4.157e-05, 0.0006352,  // beyond the data, variance of a walk
2.277e-08, 7.542e-05, 5.69e-05, 0.0001249, 0.000463, 0.01248, 0.004892, 0.00422,  // beyond the data, variance of a slope
5.857e-08, 4.326e-05, 4.071e-05, 0.0008551, 0.0007767, 0.001981, 0.01421, 0.005852,  // beyond the data, variance of a slope, where the law is steep
2.476e-07, 0.0007454, 0.0002168, 0.1887, 0.06662, 0.05864, 2.993, 0.1623,  // beyond the data, variance of a slope, where it is flat
1.993e-08, 0.00141, 0.005959, 0.01788, 0.003684, 0.007655, 0.002586, 0.2378,  // beyond the data, variance of a slope, where it bends up
1.959e-08, 6.648e-06, 1.415e-05, 0.0006803, 0.0002863, 0.002877, 0.004278, 0.07607,  // beyond the data, variance of a slope, after an event
3.428e-07, 2.286e-05, 3.098e-05, 0.0006417, 0.0003952, 0.0005599, 0.0004784, 0.01818,  // beyond the data, variance of a walk below the data
0.001, 8.271e-05, 0.0001385, 0.1047, 0.0001591, 0.0007822, 0.001375, 0.006163,  // beyond the cores, variance of a walk
5.819e-08, 4.39e-06, 2.519e-06, 2.408e-06, 0.001635, 0.0003009, 0.0006973, 0.004715,  // beyond the cores, variance of a slope
5.211e-08, 0.0449, 0.12, 0.08526, 0.03956, 0.4095, 0.08006, 0.6249,  // beyond the cores, variance of a slope, where the law is steep
3.178e-07, 1.776e-06, 5.831e-05, 5.22e-05, 4.245e-05, 8.153e-05, 0.01042, 0.003613,  // beyond the cores, variance of a slope, where it is flat
8.378e-08, 2.666e-05, 4.427e-05, 0.0005656, 0.003449, 0.001577, 0.008662, 0.07277,  // beyond the cores, variance of a slope, where it bends up
4.929e-07, 9.04e-07, 2.485e-05, 0.001825, 0.002333, 0.003904, 0.08198, 0.4213,  // beyond the cores, variance of a slope, after an event
5.11e-07, 3.645e-06, 0.0002978, 5.801e-05, 6.432e-05, 0.0003274, 0.001058, 0.02279,  // beyond the cores, variance of a walk below the data
3.995, 1.748, 4.297, 1.199, 2.192, 2.123, 5.169, 1.436,  // degrees of freedom
0.7108, 0.4153, 0.4346, 0.4159, 0.2043, 0.3198, 0.4262, 0.4597,  // inflation
0.8911, 1.467, 1.601, 2.288, 1.681, 1.653, 2.186, 1.227,  // skew
0, -0.04142, -0.03218, -0.0836, -0.06777, -0.07228, -0.03093, -0.08744,  // drift at once
0, 0.1408, 0.1351, 0.1442, 0.1509, 0.1428, 0.1404, 0.1391,  // drift at a slope of -1
0, 0.03171, 0.05937, 0.04732, 0.08844, 0.01405, 0.02878, 0.05556,  // drift at a slope of 0
0, 0.2003, 0.1839, 0.136, 0.2508, 0.1715, 0.1666, 0.1872,  // drift at a slope of 1/2
0, 0.05469, 0.02498, 0.01886, 0.03759, 0.03906, 0.002107, -0.02849,  // drift at a slope of 1
0, 0.008669, 0.06298, 0.02888, 0.04891, 0.0408, 0.02789, -0.01596,  // drift at a slope of 2
0, 0.1798, 0.1754, 0.2022, 0.1824, 0.2, 0.173, 0.1725,  // drift at a slope of 3
0, 0.02054, 0.0222, 0.02254, 0.02088, 0.02228, 0.02401, 0.02197,  // drift at a slope of 5
0, -0.5041, -0.2667, -0.1395, -0.3896, -0.2059, -0.2051, -0.361,  // drift per rise of the slope
0, -0.5347, -0.2616, -0.1554, -0.4507, -0.1317, -0.2031, -0.3357,  // drift per steep rise of the slope
0, -0.1877, -0.1856, -0.1623, -0.1595, -0.2346, -0.1581, -0.169,  // drift per fall of the slope
0, -0.4828, -0.1697, -0.08161, -0.3172, -0.03464, -0.1051, -0.2608,  // drift per rise past the next whole slope
0, -0.002635, 0.02277, 0.03292, 0.01531, -0.0304, -0.0456, -0.01655,  // drift along cores at once
0, 0.03568, 0.1538, 0.1261, 0.2494, 0.06216, 0.02276, 0.1061,  // drift along cores at a slope of -1
0, 0.01132, -0.02729, 0.01316, -0.009235, 0.02421, -0.102, 0.01513,  // drift along cores at a slope of 0
0, -0.141, -0.1617, -0.1692, -0.2116, -0.1715, -0.1687, -0.1842,  // drift along cores at a slope of 1/2
0, -0.006784, -0.0206, -0.03903, 0.02177, -0.06874, -0.06653, -0.1032,  // drift along cores at a slope of 1
0, -0.1763, -0.1774, -0.1777, -0.1798, -0.1792, -0.1856, -0.2067,  // drift along cores at a slope of 2
0, 0.01808, 0.01716, 0.01836, 0.01615, 0.01811, 0.02024, 0.01852,  // drift along cores at a slope of 3
0, 0.04967, 0.04987, 0.04967, 0.04953, 0.05027, 0.05463, 0.05251,  // drift along cores at a slope of 5
0, 0.05898, 0.03212, -0.1669, -0.2506, -0.3701, -0.3379, -0.3557,  // drift along cores per rise of the slope
0, -0.2278, -0.3338, -0.2605, -0.3654, -0.3553, -0.3015, -0.3692,  // drift along cores per steep rise of the slope
0, 0.1596, 0.1364, 0.1587, 0.1092, 0.2597, 0.1687, 0.1699,  // drift along cores per fall of the slope
0, -0.03899, -0.1686, -0.05094, -0.1221, -0.1689, -0.07479, -0.1022,  // drift along cores per rise past the next whole slope
0, 0.06182, 0.06545, 0.06747, 0.06638, 0.06896, 0.06632, 0.06455,  // drift after a step
-0.3327, -0.16, -0.1578, -0.3784, 0.05738, 0.6829, 1.314, 0.5858,  // log odds of the kind, given any law
0.5616, -0.8701, -0.4862, -0.4886, -0.2705, -0.09629, 0.5838, 0.8399,  // log odds of the kind, given a second term
0.03101, 0.2756, 0.1359, -0.1169, 0.5805, 0.4471, 0.03224, 0.9857,  // log odds of the kind, given a third term
-0.5028, 0.08032, 0.1978, 0.1644, 0.07258, 0.1224, 0.1266, 0.08683,  // log odds of the kind, given an event
-0.2389, 0.6829, -0.4466, 0.08918, 0.4522, 0.12, 0.4983, 0.2132,  // log odds of the kind, given runs that were not repeated
0.5738, -1.102, -0.9877, -0.7019, -0.6638, -0.6516, 0.307, 0.312,  // log odds of the kind, given an uncommon factor
-0.07325, -0.01489, 0.04627, 0.1974, 0.09071, 0.2471, 0.5734, -0.1261,  // log odds of the kind, given a slope that is still to rise by 1
-0.452, -0.5336, -0.269, 0.1845, 0.0464, -0.368, -0.8629, -0.243,  // log odds of the kind, given the same along cores
-0.3319, -0.2379, -0.2359, 0.5036, -0.2429, -0.08521, -0.0485, 0.1425,  // log odds of the kind, given the same, where a law is confirmed
0.6953, -1.17, 0.03202, -0.7936, -1.182, 0.1086, -0.2846, -0.09453,  // log odds of the kind, given a law that is confirmed
4.471, 0.6215, 0.6229, 0.6214, 0.6201, 0.6345, 0.6221, 0.6847,  // log odds of the kind, given a last regime that has settled
-1.698, -0.9273, -0.8237, -0.586, -0.5809, -0.513, -0.6731, -1.065,  // log odds of the kind, given a late term
0.2028,  // log odds of x
-1.477,  // log odds of 1/x
-1.245,  // log odds of x^2
-0.9857,  // log odds of x^3
-1.184,  // log odds of x log x
-0.5395,  // log odds of log x
-0.9558,  // log odds of x^(1/2)
-2.303,  // log odds of x^(3/2)
-2.727,  // log odds of x^(-1/2)
-2.827,  // log odds of x^4
-2.501,  // log odds of x^(-2/3)
-2.071,  // log odds of x^(2/3)
-1.929,  // log odds of x^(1/3)
-2.863,  // log odds of x^(4/3)
-2.34,  // log odds of x^(5/2)
-1.549,  // log odds of x^2 log x
-1.921,  // log odds of log^2 x
-3.699,  // log odds of log x / x
0.9281,  // log odds of 1/x^2
-3.741,  // log odds of another fraction
-3.678,  // log odds of another power with a logarithm
-5.079,  // log odds of another falling power
-4.808,  // log odds of a high power
-4.316,  // log odds of a free power
-1.19,  // log odds of an exponential with a whole base
-7.125,  // log odds of another exponential
-3.167,  // log odds of a plateau
-0.7888,  // log odds, along cores, of x
-0.2654,  // log odds, along cores, of 1/x
-2.003,  // log odds, along cores, of x^2
-2.736,  // log odds, along cores, of x^3
-1.752,  // log odds, along cores, of x log x
-1.024,  // log odds, along cores, of log x
-1.507,  // log odds, along cores, of x^(1/2)
-2.083,  // log odds, along cores, of x^(3/2)
-2.561,  // log odds, along cores, of x^(-1/2)
-1.485,  // log odds, along cores, of x^4
-2.12,  // log odds, along cores, of x^(-2/3)
-2.519,  // log odds, along cores, of x^(2/3)
-3.03,  // log odds, along cores, of x^(1/3)
-3.151,  // log odds, along cores, of x^(4/3)
-3.084,  // log odds, along cores, of x^(5/2)
-3.024,  // log odds, along cores, of x^2 log x
-1.644,  // log odds, along cores, of log^2 x
-1.438,  // log odds, along cores, of log x / x
-2.708,  // log odds, along cores, of 1/x^2
-3.882,  // log odds, along cores, of another fraction
-4.329,  // log odds, along cores, of another power with a logarithm
-5.935,  // log odds, along cores, of another falling power
-4.488,  // log odds, along cores, of a high power
-4.351,  // log odds, along cores, of a free power
-3.982,  // log odds, along cores, of an exponential with a whole base
-6.588,  // log odds, along cores, of another exponential
-4.699,  // log odds, along cores, of a plateau
-0.1976,  // log odds of a term
-0.4365,  // log odds of a term after the second
0.2708,  // log odds of a constant
-1.495,  // log odds of a negative constant
-2.661,  // log odds of a negative term
-1.421,  // log odds of a term that is faint everywhere
-0.8179,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.2955,  // log odds of a parameter without effect
-0.3432,  // log odds of a factor in a further term
-0.1583,  // log odds of a further factor of one parameter
0.05334,  // log odds of a further factor in one term
-0.1511,  // log odds of a term with all parameters
-2.644,  // log odds of a change of regime
0.4022,  // log odds of a term of an earlier regime
-0.8317,  // log odds of a short last regime
-2.391,  // log odds of a knee
-2.198,  // log odds of an outlier at the edge
-2.012,  // log odds of a large outlier
0.331,  // log odds of a fast outlier
0.7547,  // log odds of a repeated outlier
-4.004,  // log odds of a step at the last value
-0.5222,  // log odds of a large step
-0.4084,  // log odds of a fast step
0.5722,  // temperature
-0.2992,  // temperature's power
0.03958,  // log temperature of a confirmed law
-0.8042,  // siblings' log affinity
0.8194,  // siblings' power for laws
0.3654,  // siblings' power for kinds
1.016,  // widening
},
// The prior for one parameter that counts cores.
{
1.039, 0.1424, 0.09229, 0.09633, 0.04676, 0.08892, 0.04701, 0.06804,  // variance of the noise that repetitions show
4.146e-07, 3.591e-06, 8.706e-07, 7.021e-05, 2.354e-05, 0.001651, 0.0003421, 0.0004901,  // variance of the noise of single runs
0.2392, 0.001348, 0.001778, 0.002133, 0.001132, 0.001506, 0.00151, 0.001659,  // variance of the noise that the residuals show
0.1067, 10.28, 4.582, 4.086, 3.719, 4.031, 6.563, 3.744,  // variance of rounding to the timer's ticks
0.1655, 0.01688, 0.153, 0.01868, 0.007553, 0.02691, 0.01038, 0.003608,  // variance of a spike
4.518e-08, 1.362e-06, 2.119e-05, 5.386e-05, 8.339e-05, 7.499e-05, 0.0001961, 0.01598,  // variance of jitter from point to point
5.959e-06, 9.128e-07, 0.0004777, 1.413e-05, 3.101e-05, 0.0001758, 0.0002458, 0.0001626,  // variance of jitter at small values
0.0001752, 0.004021, 0.004421, 0.01944, 0.004449, 0.001055, 0.002384, 0.003964,  // variance of rough jitter
6.758, 3.763, 2.975, 3.764, 4.205, 4.913, 6.47, 2.989,  // variance of the misfit of an earlier regime
5.136e-08, 2.025e-08, 1.81e-05, 2.1e-05, 0.0004318, 6.046e-05, 0.0004341, 0.0004646,  // variance of a wander that returns
2.895e-09, 3.817e-07, 2.042e-05, 2.102e-05, 2.019e-05, 0.0002658, 0.0005011, 0.0006704,  // variance of a random walk
2.218e-07, 5.324e-06, 4.512e-06, 7.122e-07, 0.0001481, 0.0001301, 0.0006698, 0.000236,  // variance of a bend
2.025e-08, 0.0002725, 0.0004623, 2.112e-05, 0.002675, 0.001155, 0.2897, 0.07265,  // variance of a wide bend
6.742e-08, 0.000215, 0.0006201, 0.0001352, 2.11e-05, 0.0008455, 0.6048, 0.01204,  // variance of a slope
3.857e-08, 8.084e-06, 1.696e-05, 0.0001393, 0.0009699, 0.0001683, 0.002333, 0.002619,  // variance of a bend at small values
3.771e-09, 1.673e-05, 0.0001999, 0.001226, 0.002475, 0.05018, 0.001779, 0.001884,  // variance of a walk at small values
0.0001997, 0.002757, 0.002013, 0.002255, 0.004388, 0.002332, 0.01884, 0.002431,  // variance of a rough wander
0.0001033, 0.002408, 0.0008272, 0.005675, 0.02548, 0.002166, 0.003295, 0.0321,  // variance of a rough bend
0.0004213, 0.001722, 0.001592, 0.0005699, 0.0004767, 0.0006197, 0.004447, 0.001135,  // variance of a rough walk
1.306e-05, 0.04428, 0.04111, 0.04423, 0.005744, 0.002369, 0.1986, 0.007292,  // variance of a rough walk of the slope
3.705e-08, 4.062e-06, 2.601e-05, 1.193e-05, 8.014e-05, 2.811e-05, 0.001079, 0.0005288,  // variance of a local wander
2.434e-07, 7.863e-07, 1.25e-05, 7.885e-06, 1.39e-05, 0.0001391, 9.254e-05, 0.001665,  // variance of a local walk
3.162e-07, 2.505e-05, 3.47e-06, 1.853e-05, 0.0002794, 0.0001243, 0.000493, 0.04728,  // variance of a local bend
5.848e-08, 9.09e-08, 5.578e-07, 2.161e-06, 4.111e-06, 2.231e-05, 1.371e-05, 0.0002159,  // variance of a local wide bend
1.221e-07, 1.173e-07, 1.976e-05, 2.046e-06, 1.921e-05, 0.000237, 0.0003812, 0.0006555,  // variance of a local slope
9.68e-09, 7.647e-07, 1.403e-06, 6.069e-06, 4.048e-06, 4.589e-05, 3.728e-05, 0.0002031,  // variance of a local bend at small values
1.302e-07, 1.017e-05, 2.461e-07, 1.749e-06, 7.407e-05, 0.0001371, 0.0002569, 4.759e-05,  // variance of a local walk at small values
0.0001639, 0.08684, 0.0443, 0.1351, 0.1378, 0.005675, 0.02815, 0.02605,  // variance of a local rough wander
2.492e-05, 0.0003149, 0.0002621, 0.0006178, 0.0004309, 0.001088, 0.0008058, 0.001599,  // variance of a local rough bend
0.0002559, 0.00181, 0.002123, 0.0008611, 0.0002832, 0.001373, 0.0008082, 0.0007372,  // variance of a local rough walk
7.592e-05, 4.761e-05, 0.0003069, 0.0001417, 1.99e-05, 0.0001592, 0.0001922, 0.0001392,  // variance of a local rough walk of the slope
1.379e-07, 1.837e-07, 3.424e-06, 2.473e-06, 1.87e-06, 5.993e-05, 8.508e-06, 0.0002886,  // variance of a walk of one line
2.171e-08, 3.635e-08, 1.058e-06, 9.985e-07, 2.537e-06, 1.442e-05, 0.0001481, 1.326e-05,  // variance of a slope of one line
0.0001573, 0.001466, 0.0008067, 0.001217, 0.002, 0.001731, 0.001935, 0.004216,  // variance of a rough wander of one line
3.516e-05, 5.931e-05, 0.0003162, 0.004452, 0.0001355, 0.00015, 0.0002743, 0.0004366,  // variance of a rough bend of one line
1.592e-07, 3.742e-05, 5.114e-05, 0.0005029, 0.008518, 0.08153, 0.001569, 0.01853,  // variance of a bend in the work
5.841e-08, 1.382e-05, 1.407e-05, 1.322e-06, 0.0001726, 0.0002275, 0.003117, 0.0006613,  // variance of a wander in the work
1.652e-07, 4.918e-06, 3.874e-05, 0.0002196, 0.002714, 0.09696, 0.0165, 0.02213,  // variance of a bend in the level
23.82, 29.63, 16.94, 26.07, 9.705, 6.84, 9.539, 7.713,  // variance of a coefficient's logarithm
1.804, 1.056, 1.072, 1.071, 1.051, 1.092, 1.069, 1.073,  // variance of a free number
8.482e-06, 0.009788, 0.08821, 0.1551, 0.3338, 0.6961, 2.302, 8.487,  // variance of the overlap of terms
0.7209, 1.197, 0.9568, 0.9637, 1.154, 1.01, 1.023, 1.003,  // variance of a jump
0.0001, 5.935e-07, 7.557e-06, 1.709e-05, 0.0002359, 1.577e-05, 4.771e-05, 0.0007282,  // beyond the data, variance of a walk
2.29e-08, 3.774e-05, 2.876e-05, 6.663e-05, 0.0002453, 0.005339, 0.002467, 0.002163,  // beyond the data, variance of a slope
5.97e-08, 6.123e-05, 5.736e-05, 0.001239, 0.001128, 0.002913, 0.02034, 0.008264,  // beyond the data, variance of a slope, where the law is steep
2.529e-07, 0.0003045, 9.281e-05, 0.08307, 0.02979, 0.02485, 1.09, 0.07301,  // beyond the data, variance of a slope, where it is flat
1.999e-08, 0.001331, 0.005593, 0.01728, 0.003356, 0.007451, 0.00244, 0.2248,  // beyond the data, variance of a slope, where it bends up
1.959e-08, 6.729e-06, 1.432e-05, 0.000688, 0.0002896, 0.002909, 0.00433, 0.07695,  // beyond the data, variance of a slope, after an event
3.424e-07, 2.487e-05, 3.369e-05, 0.0006996, 0.00043, 0.000609, 0.0005204, 0.02001,  // beyond the data, variance of a walk below the data
0.001, 5.368e-05, 8.469e-05, 0.06412, 0.0001022, 0.0004863, 0.0008971, 0.004057,  // beyond the cores, variance of a walk
5.802e-08, 8.878e-06, 5.044e-06, 4.833e-06, 0.003661, 0.0005658, 0.001431, 0.009821,  // beyond the cores, variance of a slope
5.204e-08, 0.05212, 0.1401, 0.09872, 0.04631, 0.4819, 0.09092, 0.7316,  // beyond the cores, variance of a slope, where the law is steep
3.151e-07, 2.182e-06, 7.06e-05, 6.401e-05, 5.205e-05, 9.979e-05, 0.01418, 0.004402,  // beyond the cores, variance of a slope, where it is flat
8.372e-08, 3.008e-05, 4.995e-05, 0.000638, 0.003887, 0.001779, 0.009772, 0.08468,  // beyond the cores, variance of a slope, where it bends up
4.919e-07, 9.05e-07, 2.487e-05, 0.001827, 0.002334, 0.003907, 0.08176, 0.4262,  // beyond the cores, variance of a slope, after an event
5.112e-07, 2.955e-06, 0.0002415, 4.703e-05, 5.212e-05, 0.0002654, 0.0008563, 0.01788,  // beyond the cores, variance of a walk below the data
3.974, 1.975, 5.052, 1.39, 2.613, 2.439, 6.132, 1.623,  // degrees of freedom
0.5737, 0.514, 0.5278, 0.514, 0.2563, 0.3951, 0.5294, 0.5754,  // inflation
0.9924, 1.348, 1.476, 2.106, 1.556, 1.486, 2.001, 1.124,  // skew
0, -0.03044, -0.01046, -0.06105, -0.04895, -0.05278, -0.01333, -0.06542,  // drift at once
0, 0.1407, 0.1349, 0.144, 0.1508, 0.1426, 0.1402, 0.1389,  // drift at a slope of -1
0, 0.06111, 0.0936, 0.08267, 0.1251, 0.04911, 0.06276, 0.08983,  // drift at a slope of 0
0, 0.1894, 0.1742, 0.1274, 0.2414, 0.1613, 0.1566, 0.1767,  // drift at a slope of 1/2
0, 0.03396, 0.01553, 0.004407, 0.01634, 0.022, -0.01335, -0.0434,  // drift at a slope of 1
0, 0.01154, 0.06549, 0.03258, 0.0516, 0.04232, 0.03126, -0.01053,  // drift at a slope of 2
0, 0.186, 0.1811, 0.2085, 0.1924, 0.2045, 0.1794, 0.1801,  // drift at a slope of 3
0, 0.01999, 0.02167, 0.02197, 0.02032, 0.02168, 0.02318, 0.02122,  // drift at a slope of 5
0, -0.4521, -0.2016, -0.06828, -0.3159, -0.1498, -0.1421, -0.2924,  // drift per rise of the slope
0, -0.4742, -0.2087, -0.09955, -0.3884, -0.08433, -0.1519, -0.2797,  // drift per steep rise of the slope
0, -0.1384, -0.1385, -0.1162, -0.1124, -0.1884, -0.1133, -0.1237,  // drift per fall of the slope
0, -0.4468, -0.1415, -0.04833, -0.2793, -0.01098, -0.07912, -0.2307,  // drift per rise past the next whole slope
0, 0.007983, 0.02825, 0.04206, 0.02839, -0.02575, -0.03841, -0.007655,  // drift along cores at once
0, 0.03872, 0.1627, 0.1273, 0.261, 0.0564, 0.01624, 0.1031,  // drift along cores at a slope of -1
0, 0.005968, -0.03969, 0.007147, -0.01385, 0.01999, -0.1129, 0.01169,  // drift along cores at a slope of 0
0, -0.1614, -0.1825, -0.1896, -0.2353, -0.1921, -0.1865, -0.2041,  // drift along cores at a slope of 1/2
0, 0.009002, -0.004209, -0.02356, 0.03698, -0.05193, -0.05035, -0.08658,  // drift along cores at a slope of 1
0, -0.1738, -0.175, -0.1753, -0.1774, -0.1769, -0.1833, -0.204,  // drift along cores at a slope of 2
0, 0.02025, 0.01932, 0.02051, 0.01832, 0.02032, 0.02285, 0.02105,  // drift along cores at a slope of 3
0, 0.05234, 0.05255, 0.05235, 0.05222, 0.05298, 0.05769, 0.0555,  // drift along cores at a slope of 5
0, -0.0327, -0.0601, -0.2767, -0.357, -0.4809, -0.4424, -0.4593,  // drift along cores per rise of the slope
0, -0.2899, -0.398, -0.3253, -0.4344, -0.4176, -0.365, -0.4291,  // drift along cores per steep rise of the slope
0, 0.2081, 0.1845, 0.2082, 0.1552, 0.3132, 0.2246, 0.2262,  // drift along cores per fall of the slope
0, -0.05379, -0.187, -0.07081, -0.1415, -0.183, -0.08926, -0.1148,  // drift along cores per rise past the next whole slope
0, 0.05842, 0.06281, 0.06481, 0.06357, 0.06638, 0.06367, 0.06199,  // drift after a step
-0.3976, -0.1803, -0.02644, -0.3421, 0.1127, 0.7758, 1.361, 0.6204,  // log odds of the kind, given any law
0.5106, -0.9883, -0.5978, -0.571, -0.3306, -0.2595, 0.5166, 0.7682,  // log odds of the kind, given a second term
0.01587, 0.3191, 0.1815, -0.05361, 0.6212, 0.4743, 0.1013, 1.044,  // log odds of the kind, given a third term
-0.4901, 0.1499, 0.2701, 0.241, 0.1391, 0.1971, 0.2007, 0.1567,  // log odds of the kind, given an event
-0.1865, 0.5833, -0.5308, 0.05879, 0.4172, 0.1078, 0.3991, 0.237,  // log odds of the kind, given runs that were not repeated
0.4783, -0.8115, -0.7245, -0.3954, -0.3798, -0.3591, 0.662, 0.632,  // log odds of the kind, given an uncommon factor
-0.2278, -0.03324, 0.03416, 0.1991, 0.09948, 0.2278, 0.5163, -0.1255,  // log odds of the kind, given a slope that is still to rise by 1
-0.4892, -0.6399, -0.3669, 0.07895, 0.004074, -0.4704, -0.988, -0.3259,  // log odds of the kind, given the same along cores
-0.4807, -0.4312, -0.4295, 0.3217, -0.4275, -0.2719, -0.2271, -0.01556,  // log odds of the kind, given the same, where a law is confirmed
0.6102, -1.134, 0.198, -0.7421, -1.142, 0.1478, -0.1997, -0.05826,  // log odds of the kind, given a law that is confirmed
4.547, 0.6038, 0.6046, 0.6032, 0.6018, 0.6154, 0.6047, 0.6647,  // log odds of the kind, given a last regime that has settled
-1.88, -0.5707, -0.475, -0.2423, -0.2117, -0.1654, -0.2947, -0.7115,  // log odds of the kind, given a late term
0.01926,  // log odds of x
-1.491,  // log odds of 1/x
-1.165,  // log odds of x^2
-1.421,  // log odds of x^3
-1.059,  // log odds of x log x
-0.7329,  // log odds of log x
-1.125,  // log odds of x^(1/2)
-2.054,  // log odds of x^(3/2)
-2.783,  // log odds of x^(-1/2)
-2.622,  // log odds of x^4
-2.505,  // log odds of x^(-2/3)
-1.951,  // log odds of x^(2/3)
-1.853,  // log odds of x^(1/3)
-2.722,  // log odds of x^(4/3)
-2.083,  // log odds of x^(5/2)
-1.594,  // log odds of x^2 log x
-1.891,  // log odds of log^2 x
-3.681,  // log odds of log x / x
0.5504,  // log odds of 1/x^2
-3.669,  // log odds of another fraction
-3.611,  // log odds of another power with a logarithm
-5.062,  // log odds of another falling power
-4.786,  // log odds of a high power
-4.283,  // log odds of a free power
-1.411,  // log odds of an exponential with a whole base
-7.138,  // log odds of another exponential
-3.335,  // log odds of a plateau
-0.9113,  // log odds, along cores, of x
-0.3382,  // log odds, along cores, of 1/x
-2.08,  // log odds, along cores, of x^2
-2.794,  // log odds, along cores, of x^3
-1.635,  // log odds, along cores, of x log x
-1.148,  // log odds, along cores, of log x
-1.614,  // log odds, along cores, of x^(1/2)
-2.184,  // log odds, along cores, of x^(3/2)
-2.697,  // log odds, along cores, of x^(-1/2)
-1.349,  // log odds, along cores, of x^4
-1.959,  // log odds, along cores, of x^(-2/3)
-2.315,  // log odds, along cores, of x^(2/3)
-3.084,  // log odds, along cores, of x^(1/3)
-3.174,  // log odds, along cores, of x^(4/3)
-3.142,  // log odds, along cores, of x^(5/2)
-3.004,  // log odds, along cores, of x^2 log x
-1.857,  // log odds, along cores, of log^2 x
-1.138,  // log odds, along cores, of log x / x
-2.579,  // log odds, along cores, of 1/x^2
-3.82,  // log odds, along cores, of another fraction
-4.18,  // log odds, along cores, of another power with a logarithm
-6.102,  // log odds, along cores, of another falling power
-4.531,  // log odds, along cores, of a high power
-4.373,  // log odds, along cores, of a free power
-3.982,  // log odds, along cores, of an exponential with a whole base
-6.571,  // log odds, along cores, of another exponential
-4.728,  // log odds, along cores, of a plateau
-0.3493,  // log odds of a term
-0.2061,  // log odds of a term after the second
0.345,  // log odds of a constant
-1.384,  // log odds of a negative constant
-2.674,  // log odds of a negative term
-1.861,  // log odds of a term that is faint everywhere
-0.2811,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.1184,  // log odds of a parameter without effect
-0.3432,  // log odds of a factor in a further term
-0.317,  // log odds of a further factor of one parameter
0.05334,  // log odds of a further factor in one term
-0.1511,  // log odds of a term with all parameters
-2.79,  // log odds of a change of regime
0.238,  // log odds of a term of an earlier regime
-0.8065,  // log odds of a short last regime
-2.391,  // log odds of a knee
-2.106,  // log odds of an outlier at the edge
-2.079,  // log odds of a large outlier
0.278,  // log odds of a fast outlier
0.9697,  // log odds of a repeated outlier
-3.913,  // log odds of a step at the last value
-0.4994,  // log odds of a large step
-0.3839,  // log odds of a fast step
0.6637,  // temperature
-0.3014,  // temperature's power
0.2111,  // log temperature of a confirmed law
-1.432,  // siblings' log affinity
0.7127,  // siblings' power for laws
0.6508,  // siblings' power for kinds
1.016,  // widening
},
// The prior for several parameters.
{
0.8958, 0.2302, 0.149, 0.1571, 0.07616, 0.1506, 0.07983, 0.1106,  // variance of the noise that repetitions show
4.148e-07, 4.851e-06, 1.243e-06, 0.0001006, 3.345e-05, 0.002506, 0.00052, 0.0006963,  // variance of the noise of single runs
0.5362, 0.001278, 0.001729, 0.002093, 0.001113, 0.001466, 0.001474, 0.001615,  // variance of the noise that the residuals show
0.1046, 6.759, 3.039, 2.707, 2.417, 2.697, 4.348, 2.49,  // variance of rounding to the timer's ticks
0.09427, 0.02081, 0.2025, 0.0244, 0.009909, 0.03597, 0.01537, 0.004766,  // variance of a spike
4.494e-08, 1.648e-06, 2.578e-05, 6.186e-05, 9.908e-05, 8.923e-05, 0.0002386, 0.0203,  // variance of jitter from point to point
6.586e-06, 7.178e-07, 0.0003866, 1.186e-05, 2.714e-05, 0.0001588, 0.0002043, 0.0001414,  // variance of jitter at small values
0.0001747, 0.00474, 0.005206, 0.02303, 0.005361, 0.001253, 0.002889, 0.004677,  // variance of rough jitter
8.033, 3.64, 2.897, 3.623, 4.071, 4.739, 6.17, 2.842,  // variance of the misfit of an earlier regime
5.091e-08, 2.319e-08, 2.083e-05, 2.392e-05, 0.000559, 6.908e-05, 0.0004965, 0.0005296,  // variance of a wander that returns
2.894e-09, 3.724e-07, 1.993e-05, 2.047e-05, 1.971e-05, 0.0002593, 0.0004888, 0.0006529,  // variance of a random walk
2.183e-07, 5.796e-06, 4.901e-06, 7.739e-07, 0.0001619, 0.0001416, 0.000729, 0.0002564,  // variance of a bend
2.017e-08, 0.001061, 0.001774, 7.843e-05, 0.01154, 0.00433, 1.013, 0.3313,  // variance of a wide bend
6.597e-08, 0.0009454, 0.002293, 0.0004326, 7.071e-05, 0.002904, 1.709, 0.04377,  // variance of a slope
3.883e-08, 5.999e-06, 1.254e-05, 0.0001017, 0.0007026, 0.0001244, 0.001726, 0.001947,  // variance of a bend at small values
3.769e-09, 1.948e-06, 2.243e-05, 0.0001141, 0.0003144, 0.004662, 0.0002042, 0.0002207,  // variance of a walk at small values
0.0001963, 0.006373, 0.004655, 0.005192, 0.01003, 0.005251, 0.05265, 0.005605,  // variance of a rough wander
0.0001028, 0.01047, 0.003601, 0.02409, 0.1297, 0.009518, 0.01433, 0.1468,  // variance of a rough bend
0.0003932, 0.002035, 0.001882, 0.0006735, 0.0005635, 0.00073, 0.005363, 0.00134,  // variance of a rough walk
1.286e-05, 0.05721, 0.05356, 0.05265, 0.007357, 0.00306, 0.225, 0.00909,  // variance of a rough walk of the slope
3.696e-08, 3.641e-06, 2.359e-05, 1.071e-05, 7.277e-05, 2.544e-05, 0.0009402, 0.0004791,  // variance of a local wander
2.325e-07, 7.286e-07, 1.159e-05, 7.298e-06, 1.29e-05, 0.0001291, 8.556e-05, 0.001547,  // variance of a local walk
3.066e-07, 2.735e-05, 3.831e-06, 2.039e-05, 0.0003129, 0.0001374, 0.0005417, 0.05289,  // variance of a local bend
5.323e-08, 8.117e-08, 4.979e-07, 1.916e-06, 3.673e-06, 1.989e-05, 1.225e-05, 0.0001927,  // variance of a local wide bend
1.151e-07, 1.031e-07, 1.736e-05, 1.797e-06, 1.689e-05, 0.0002091, 0.0003265, 0.0005772,  // variance of a local slope
9.655e-09, 6.522e-07, 1.205e-06, 5.177e-06, 3.478e-06, 3.964e-05, 3.192e-05, 0.0001745,  // variance of a local bend at small values
1.257e-07, 7.261e-06, 1.931e-07, 1.373e-06, 5.959e-05, 0.0001096, 0.0001977, 3.734e-05,  // variance of a local walk at small values
0.0001622, 0.07234, 0.03682, 0.1114, 0.1084, 0.004697, 0.02303, 0.02179,  // variance of a local rough wander
2.455e-05, 0.0002675, 0.000223, 0.0005248, 0.0003628, 0.0009358, 0.000669, 0.001366,  // variance of a local rough bend
0.0002463, 0.001574, 0.001868, 0.0007599, 0.0002499, 0.001208, 0.0007118, 0.0006506,  // variance of a local rough walk
7.507e-05, 3.739e-05, 0.0002426, 0.0001127, 1.582e-05, 0.0001265, 0.0001524, 0.000111,  // variance of a local rough walk of the slope
1.349e-07, 1.64e-07, 3.059e-06, 2.2e-06, 1.669e-06, 5.319e-05, 7.6e-06, 0.0002571,  // variance of a walk of one line
2.149e-08, 3.097e-08, 9.015e-07, 8.483e-07, 2.159e-06, 1.228e-05, 0.0001238, 1.129e-05,  // variance of a slope of one line
0.0001539, 0.00128, 0.0007175, 0.001087, 0.001758, 0.001528, 0.001703, 0.003718,  // variance of a rough wander of one line
3.134e-05, 4.359e-05, 0.0002377, 0.00337, 9.791e-05, 0.0001114, 0.0001998, 0.0003229,  // variance of a rough bend of one line
1.574e-07, 2.56e-05, 3.584e-05, 0.0003448, 0.005806, 0.05783, 0.001097, 0.01281,  // variance of a bend in the work
5.825e-08, 1.3e-05, 1.344e-05, 1.262e-06, 0.000164, 0.0002172, 0.002886, 0.0006311,  // variance of a wander in the work
1.65e-07, 4.336e-06, 3.417e-05, 0.0001904, 0.002452, 0.08681, 0.01407, 0.0192,  // variance of a bend in the level
23.2, 22.37, 14.16, 19.13, 8.187, 5.506, 7.692, 6.257,  // variance of a coefficient's logarithm
1.721, 1.054, 1.068, 1.066, 1.049, 1.088, 1.067, 1.071,  // variance of a free number
8.394e-06, 0.006653, 0.05951, 0.1049, 0.2201, 0.4553, 1.513, 5.617,  // variance of the overlap of terms
0.7689, 1.196, 0.9578, 0.9691, 1.157, 1.01, 1.025, 1.008,  // variance of a jump
0.0001, 5.596e-07, 7.132e-06, 1.612e-05, 0.0002201, 1.487e-05, 4.502e-05, 0.0006866,  // beyond the data, variance of a walk
2.273e-08, 2.041e-05, 1.583e-05, 3.678e-05, 0.0001354, 0.002748, 0.001357, 0.001187,  // beyond the data, variance of a slope
5.942e-08, 7.872e-05, 7.357e-05, 0.001663, 0.001452, 0.003652, 0.02759, 0.01072,  // beyond the data, variance of a slope, where the law is steep
2.428e-07, 0.0002224, 7.208e-05, 0.07798, 0.02177, 0.01918, 0.8111, 0.05614,  // beyond the data, variance of a slope, where it is flat
1.999e-08, 0.001829, 0.007683, 0.02571, 0.004614, 0.009695, 0.003325, 0.303,  // beyond the data, variance of a slope, where it bends up
1.959e-08, 6.829e-06, 1.454e-05, 0.0007006, 0.0002938, 0.002907, 0.004396, 0.07765,  // beyond the data, variance of a slope, after an event
3.424e-07, 2.484e-05, 3.37e-05, 0.0006987, 0.0004296, 0.0006087, 0.0005205, 0.02012,  // beyond the data, variance of a walk below the data
0.001, 8.271e-05, 0.0001385, 0.1047, 0.0001591, 0.0007822, 0.001375, 0.006163,  // beyond the cores, variance of a walk
5.819e-08, 4.39e-06, 2.519e-06, 2.408e-06, 0.001635, 0.0003009, 0.0006973, 0.004715,  // beyond the cores, variance of a slope
5.211e-08, 0.0449, 0.12, 0.08526, 0.03956, 0.4095, 0.08006, 0.6249,  // beyond the cores, variance of a slope, where the law is steep
3.178e-07, 1.776e-06, 5.831e-05, 5.22e-05, 4.245e-05, 8.153e-05, 0.01042, 0.003613,  // beyond the cores, variance of a slope, where it is flat
8.378e-08, 2.666e-05, 4.427e-05, 0.0005656, 0.003449, 0.001577, 0.008662, 0.07277,  // beyond the cores, variance of a slope, where it bends up
4.929e-07, 9.04e-07, 2.485e-05, 0.001825, 0.002333, 0.003904, 0.08198, 0.4213,  // beyond the cores, variance of a slope, after an event
5.11e-07, 3.645e-06, 0.0002978, 5.801e-05, 6.432e-05, 0.0003274, 0.001058, 0.02279,  // beyond the cores, variance of a walk below the data
4.055, 1.244, 3.237, 0.9052, 1.683, 1.576, 3.822, 1.101,  // degrees of freedom
0.5382, 0.4317, 0.4534, 0.4385, 0.2159, 0.3344, 0.4338, 0.481,  // inflation
0.9969, 1.314, 1.448, 2.09, 1.518, 1.462, 1.935, 1.113,  // skew
0, -0.05345, -0.03228, -0.0811, -0.07284, -0.07568, -0.03455, -0.08621,  // drift at once
0, 0.1489, 0.1436, 0.1529, 0.159, 0.1514, 0.1486, 0.1473,  // drift at a slope of -1
0, 0.08424, 0.1266, 0.1109, 0.1565, 0.07854, 0.09008, 0.1177,  // drift at a slope of 0
0, 0.1965, 0.1825, 0.1353, 0.2513, 0.1705, 0.1655, 0.1854,  // drift at a slope of 1/2
0, 0.06306, 0.04582, 0.04051, 0.04792, 0.05045, 0.01714, -0.01019,  // drift at a slope of 1
0, 0.003753, 0.05655, 0.02342, 0.04116, 0.03221, 0.02203, -0.01974,  // drift at a slope of 2
0, 0.1928, 0.1881, 0.2163, 0.2001, 0.2122, 0.1869, 0.1877,  // drift at a slope of 3
0, 0.01891, 0.02071, 0.02105, 0.01937, 0.02074, 0.02227, 0.02026,  // drift at a slope of 5
0, -0.3633, -0.1131, 0.01706, -0.2317, -0.06163, -0.05879, -0.2082,  // drift per rise of the slope
0, -0.4455, -0.1798, -0.07826, -0.3642, -0.05905, -0.128, -0.2546,  // drift per steep rise of the slope
0, -0.1316, -0.1335, -0.1112, -0.1077, -0.1835, -0.1024, -0.1189,  // drift per fall of the slope
0, -0.419, -0.1048, -0.01724, -0.2395, 0.02038, -0.04843, -0.1984,  // drift per rise past the next whole slope
0, -0.002635, 0.02277, 0.03292, 0.01531, -0.0304, -0.0456, -0.01655,  // drift along cores at once
0, 0.03568, 0.1538, 0.1261, 0.2494, 0.06216, 0.02276, 0.1061,  // drift along cores at a slope of -1
0, 0.01132, -0.02729, 0.01316, -0.009235, 0.02421, -0.102, 0.01513,  // drift along cores at a slope of 0
0, -0.141, -0.1617, -0.1692, -0.2116, -0.1715, -0.1687, -0.1842,  // drift along cores at a slope of 1/2
0, -0.006784, -0.0206, -0.03903, 0.02177, -0.06874, -0.06653, -0.1032,  // drift along cores at a slope of 1
0, -0.1763, -0.1774, -0.1777, -0.1798, -0.1792, -0.1856, -0.2067,  // drift along cores at a slope of 2
0, 0.01808, 0.01716, 0.01836, 0.01615, 0.01811, 0.02024, 0.01852,  // drift along cores at a slope of 3
0, 0.04967, 0.04987, 0.04967, 0.04953, 0.05027, 0.05463, 0.05251,  // drift along cores at a slope of 5
0, 0.05898, 0.03212, -0.1669, -0.2506, -0.3701, -0.3379, -0.3557,  // drift along cores per rise of the slope
0, -0.2278, -0.3338, -0.2605, -0.3654, -0.3553, -0.3015, -0.3692,  // drift along cores per steep rise of the slope
0, 0.1596, 0.1364, 0.1587, 0.1092, 0.2597, 0.1687, 0.1699,  // drift along cores per fall of the slope
0, -0.03899, -0.1686, -0.05094, -0.1221, -0.1689, -0.07479, -0.1022,  // drift along cores per rise past the next whole slope
0, 0.06042, 0.06418, 0.06616, 0.06494, 0.06769, 0.06501, 0.06331,  // drift after a step
-0.3935, -0.1548, -0.07785, -0.2764, 0.0633, 0.715, 1.384, 0.6002,  // log odds of the kind, given any law
0.2212, -0.8662, -0.4735, -0.41, -0.2715, -0.09912, 0.6553, 0.8313,  // log odds of the kind, given a second term
-0.05778, 0.385, 0.2445, 0.0343, 0.6861, 0.5558, 0.176, 1.086,  // log odds of the kind, given a third term
-0.5434, 0.1805, 0.2952, 0.2624, 0.1627, 0.2173, 0.2251, 0.1788,  // log odds of the kind, given an event
-0.2179, 0.6325, -0.4673, 0.1136, 0.4076, 0.1232, 0.4909, 0.2381,  // log odds of the kind, given runs that were not repeated
0.2372, -0.6111, -0.5257, -0.2056, -0.1849, -0.1648, 0.79, 0.7954,  // log odds of the kind, given an uncommon factor
-0.3932, 0.2231, 0.2939, 0.4763, 0.348, 0.4992, 0.7795, 0.1173,  // log odds of the kind, given a slope that is still to rise by 1
-0.452, -0.5336, -0.269, 0.1845, 0.0464, -0.368, -0.8629, -0.243,  // log odds of the kind, given the same along cores
-0.7293, -0.02975, -0.02246, 0.7724, -0.02762, 0.1232, 0.1782, 0.3618,  // log odds of the kind, given the same, where a law is confirmed
0.5206, -1.053, 0.1969, -0.6441, -1.048, 0.2196, -0.1395, 0.009455,  // log odds of the kind, given a law that is confirmed
4.56, 0.6104, 0.6112, 0.6098, 0.6085, 0.622, 0.6112, 0.6711,  // log odds of the kind, given a last regime that has settled
-1.886, -0.5273, -0.4295, -0.1895, -0.1821, -0.1157, -0.2566, -0.6607,  // log odds of the kind, given a late term
-0.2094,  // log odds of x
-1.655,  // log odds of 1/x
-1.191,  // log odds of x^2
-1.637,  // log odds of x^3
-1.028,  // log odds of x log x
-0.633,  // log odds of log x
-1.094,  // log odds of x^(1/2)
-1.954,  // log odds of x^(3/2)
-2.848,  // log odds of x^(-1/2)
-2.622,  // log odds of x^4
-2.505,  // log odds of x^(-2/3)
-1.862,  // log odds of x^(2/3)
-1.705,  // log odds of x^(1/3)
-2.671,  // log odds of x^(4/3)
-2.016,  // log odds of x^(5/2)
-1.549,  // log odds of x^2 log x
-1.875,  // log odds of log^2 x
-3.703,  // log odds of log x / x
0.5598,  // log odds of 1/x^2
-3.53,  // log odds of another fraction
-3.519,  // log odds of another power with a logarithm
-5.045,  // log odds of another falling power
-4.785,  // log odds of a high power
-4.262,  // log odds of a free power
-1.411,  // log odds of an exponential with a whole base
-7.138,  // log odds of another exponential
-3.348,  // log odds of a plateau
-0.7888,  // log odds, along cores, of x
-0.2654,  // log odds, along cores, of 1/x
-2.003,  // log odds, along cores, of x^2
-2.736,  // log odds, along cores, of x^3
-1.752,  // log odds, along cores, of x log x
-1.024,  // log odds, along cores, of log x
-1.507,  // log odds, along cores, of x^(1/2)
-2.083,  // log odds, along cores, of x^(3/2)
-2.561,  // log odds, along cores, of x^(-1/2)
-1.485,  // log odds, along cores, of x^4
-2.12,  // log odds, along cores, of x^(-2/3)
-2.519,  // log odds, along cores, of x^(2/3)
-3.03,  // log odds, along cores, of x^(1/3)
-3.151,  // log odds, along cores, of x^(4/3)
-3.084,  // log odds, along cores, of x^(5/2)
-3.024,  // log odds, along cores, of x^2 log x
-1.644,  // log odds, along cores, of log^2 x
-1.438,  // log odds, along cores, of log x / x
-2.708,  // log odds, along cores, of 1/x^2
-3.882,  // log odds, along cores, of another fraction
-4.329,  // log odds, along cores, of another power with a logarithm
-5.935,  // log odds, along cores, of another falling power
-4.488,  // log odds, along cores, of a high power
-4.351,  // log odds, along cores, of a free power
-3.982,  // log odds, along cores, of an exponential with a whole base
-6.588,  // log odds, along cores, of another exponential
-4.699,  // log odds, along cores, of a plateau
-0.4224,  // log odds of a term
-0.06236,  // log odds of a term after the second
0.3182,  // log odds of a constant
-1.574,  // log odds of a negative constant
-2.76,  // log odds of a negative term
-1.581,  // log odds of a term that is faint everywhere
-0.2111,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.2723,  // log odds of a parameter without effect
-0.1957,  // log odds of a factor in a further term
-0.1017,  // log odds of a further factor of one parameter
0.4871,  // log odds of a further factor in one term
-0.1894,  // log odds of a term with all parameters
-2.736,  // log odds of a change of regime
0.4294,  // log odds of a term of an earlier regime
-0.8013,  // log odds of a short last regime
-2.367,  // log odds of a knee
-2.157,  // log odds of an outlier at the edge
-1.963,  // log odds of a large outlier
0.2739,  // log odds of a fast outlier
0.7333,  // log odds of a repeated outlier
-3.897,  // log odds of a step at the last value
-0.4704,  // log odds of a large step
-0.3732,  // log odds of a fast step
0.6254,  // temperature
-0.3238,  // temperature's power
0.0804,  // log temperature of a confirmed law
-1.344,  // siblings' log affinity
0.7365,  // siblings' power for laws
0.5577,  // siblings' power for kinds
1.016,  // widening
},
// The prior for several, of which one counts cores.
{
0.9091, 0.2131, 0.1365, 0.152, 0.07016, 0.1421, 0.07399, 0.1027,  // variance of the noise that repetitions show
4.093e-07, 4.304e-06, 1.019e-06, 7.948e-05, 2.717e-05, 0.00206, 0.0004123, 0.0005708,  // variance of the noise of single runs
0.7079, 0.001255, 0.001683, 0.002044, 0.001067, 0.001433, 0.001447, 0.001564,  // variance of the noise that the residuals show
0.1081, 5.773, 2.673, 2.375, 2.103, 2.36, 3.862, 2.181,  // variance of rounding to the timer's ticks
0.04391, 0.01636, 0.1753, 0.0186, 0.007441, 0.02736, 0.01125, 0.003544,  // variance of a spike
4.491e-08, 1.287e-06, 1.969e-05, 5.047e-05, 7.237e-05, 6.851e-05, 0.0001802, 0.01379,  // variance of jitter from point to point
3.647e-06, 1.127e-06, 0.0006333, 1.67e-05, 3.903e-05, 0.0002195, 0.0003057, 0.0002091,  // variance of jitter at small values
0.0001745, 0.005312, 0.005846, 0.02657, 0.00596, 0.001404, 0.003217, 0.005242,  // variance of rough jitter
8.033, 3.64, 2.897, 3.623, 4.071, 4.739, 6.17, 2.842,  // variance of the misfit of an earlier regime
5.076e-08, 2.567e-08, 2.298e-05, 2.635e-05, 0.0006108, 7.667e-05, 0.00054, 0.0005836,  // variance of a wander that returns
2.893e-09, 3.643e-07, 1.949e-05, 1.993e-05, 1.928e-05, 0.0002548, 0.0004755, 0.000638,  // variance of a random walk
2.178e-07, 5.733e-06, 4.849e-06, 7.655e-07, 0.0001601, 0.0001403, 0.0007198, 0.0002537,  // variance of a bend
2.015e-08, 0.0006325, 0.001007, 4.376e-05, 0.006447, 0.002435, 0.5006, 0.1688,  // variance of a wide bend
6.551e-08, 0.0008933, 0.002515, 0.0004391, 7.452e-05, 0.003051, 1.838, 0.04421,  // variance of a slope
3.842e-08, 6.225e-06, 1.302e-05, 0.0001041, 0.0007218, 0.0001292, 0.00179, 0.002022,  // variance of a bend at small values
3.766e-09, 4.563e-06, 5.242e-05, 0.0002519, 0.0007422, 0.01201, 0.0004746, 0.0005176,  // variance of a walk at small values
0.0001931, 0.003803, 0.002716, 0.003045, 0.006216, 0.003161, 0.02657, 0.003285,  // variance of a rough wander
9.819e-05, 0.005769, 0.001909, 0.01311, 0.0737, 0.005165, 0.007541, 0.0813,  // variance of a rough bend
0.0003821, 0.001811, 0.001671, 0.0005976, 0.0005006, 0.0006517, 0.004704, 0.00119,  // variance of a rough walk
1.316e-05, 0.05669, 0.04653, 0.05062, 0.006763, 0.002936, 0.236, 0.008937,  // variance of a rough walk of the slope
3.695e-08, 3.654e-06, 2.341e-05, 1.067e-05, 7.141e-05, 2.533e-05, 0.0009781, 0.0004744,  // variance of a local wander
2.339e-07, 6.829e-07, 1.085e-05, 6.818e-06, 1.206e-05, 0.0001207, 8.038e-05, 0.001436,  // variance of a local walk
3.058e-07, 2.335e-05, 3.239e-06, 1.712e-05, 0.0002599, 0.000116, 0.0004614, 0.04409,  // variance of a local bend
5.422e-08, 7.545e-08, 4.63e-07, 1.765e-06, 3.415e-06, 1.852e-05, 1.138e-05, 0.0001777,  // variance of a local wide bend
1.162e-07, 1.003e-07, 1.688e-05, 1.744e-06, 1.656e-05, 0.0002027, 0.0003275, 0.0005616,  // variance of a local slope
9.662e-09, 7.35e-07, 1.345e-06, 5.735e-06, 3.91e-06, 4.398e-05, 3.593e-05, 0.0001972,  // variance of a local bend at small values
1.255e-07, 1.164e-05, 2.739e-07, 1.939e-06, 8.14e-05, 0.0001523, 0.0002883, 5.294e-05,  // variance of a local walk at small values
0.0001588, 0.08778, 0.04187, 0.1387, 0.1497, 0.00559, 0.0273, 0.02527,  // variance of a local rough wander
2.343e-05, 0.0002659, 0.0002222, 0.0005265, 0.0003694, 0.0009174, 0.0006855, 0.001366,  // variance of a local rough bend
0.0002412, 0.001561, 0.001837, 0.0007505, 0.000246, 0.001192, 0.0007031, 0.0006403,  // variance of a local rough walk
6.899e-05, 3.744e-05, 0.0002393, 0.0001104, 1.549e-05, 0.0001247, 0.000151, 0.0001092,  // variance of a local rough walk of the slope
1.372e-07, 1.529e-07, 2.85e-06, 2.055e-06, 1.555e-06, 4.977e-05, 7.076e-06, 0.0002375,  // variance of a walk of one line
2.164e-08, 3.102e-08, 9.024e-07, 8.508e-07, 2.174e-06, 1.228e-05, 0.0001261, 1.124e-05,  // variance of a slope of one line
0.0001539, 0.001325, 0.000741, 0.001129, 0.001836, 0.001589, 0.001781, 0.003901,  // variance of a rough wander of one line
3.172e-05, 5.261e-05, 0.0002835, 0.00427, 0.0001245, 0.0001363, 0.000251, 0.0004024,  // variance of a rough bend of one line
1.577e-07, 6.488e-05, 8.801e-05, 0.0008542, 0.01523, 0.1583, 0.002729, 0.03111,  // variance of a bend in the work
5.818e-08, 1.377e-05, 1.404e-05, 1.32e-06, 0.0001712, 0.0002272, 0.003111, 0.0006594,  // variance of a wander in the work
1.647e-07, 5.541e-06, 4.351e-05, 0.0002464, 0.003033, 0.1151, 0.01905, 0.02456,  // variance of a bend in the level
24.57, 26.79, 16.69, 23.48, 9.206, 6.479, 8.767, 6.793,  // variance of a coefficient's logarithm
1.72, 1.053, 1.068, 1.068, 1.048, 1.088, 1.067, 1.071,  // variance of a free number
8.52e-06, 0.005673, 0.05103, 0.08809, 0.1877, 0.3912, 1.293, 4.703,  // variance of the overlap of terms
0.7721, 1.21, 0.9679, 0.9811, 1.171, 1.021, 1.038, 1.015,  // variance of a jump
0.0001, 5.583e-07, 7.111e-06, 1.608e-05, 0.0002205, 1.484e-05, 4.488e-05, 0.0006823,  // beyond the data, variance of a walk
2.282e-08, 3.378e-05, 2.579e-05, 5.963e-05, 0.0002191, 0.004827, 0.002209, 0.001919,  // beyond the data, variance of a slope
5.954e-08, 4.956e-05, 4.64e-05, 0.001009, 0.0009273, 0.002363, 0.01578, 0.006558,  // beyond the data, variance of a slope, where the law is steep
2.477e-07, 0.0002747, 8.396e-05, 0.07651, 0.02792, 0.02272, 0.9047, 0.06531,  // beyond the data, variance of a slope, where it is flat
1.999e-08, 0.001295, 0.005422, 0.01712, 0.003224, 0.007194, 0.002355, 0.2058,  // beyond the data, variance of a slope, where it bends up
1.959e-08, 6.234e-06, 1.327e-05, 0.0006373, 0.0002682, 0.002695, 0.004012, 0.07071,  // beyond the data, variance of a slope, after an event
3.424e-07, 2.467e-05, 3.341e-05, 0.0006974, 0.0004281, 0.0006041, 0.0005161, 0.01987,  // beyond the data, variance of a walk below the data
0.001, 0.0001153, 0.0001968, 0.1743, 0.0002213, 0.001091, 0.001917, 0.008899,  // beyond the cores, variance of a walk
5.808e-08, 2.371e-06, 1.361e-06, 1.301e-06, 0.0008173, 0.0001622, 0.0003759, 0.002557,  // beyond the cores, variance of a slope
5.211e-08, 0.06933, 0.1862, 0.1323, 0.05816, 0.6254, 0.1223, 0.9762,  // beyond the cores, variance of a slope, where the law is steep
3.159e-07, 1.556e-06, 5.109e-05, 4.575e-05, 3.71e-05, 7.135e-05, 0.008951, 0.003164,  // beyond the cores, variance of a slope, where it is flat
8.375e-08, 2.313e-05, 3.84e-05, 0.0004908, 0.002997, 0.001368, 0.007511, 0.06187,  // beyond the cores, variance of a slope, where it bends up
4.929e-07, 8.959e-07, 2.462e-05, 0.001808, 0.002319, 0.003871, 0.08121, 0.4156,  // beyond the cores, variance of a slope, after an event
5.11e-07, 4.159e-06, 0.0003398, 6.618e-05, 7.338e-05, 0.0003735, 0.001205, 0.02647,  // beyond the cores, variance of a walk below the data
4.351, 1.514, 3.88, 1.068, 1.98, 1.89, 4.58, 1.285,  // degrees of freedom
0.5404, 0.3429, 0.3567, 0.3465, 0.1731, 0.2667, 0.3292, 0.3821,  // inflation
0.9949, 1.17, 1.278, 1.862, 1.349, 1.303, 1.68, 0.9838,  // skew
0, -0.01351, 0.008748, -0.03971, -0.03042, -0.03299, 0.005878, -0.04336,  // drift at once
0, 0.1377, 0.1321, 0.1412, 0.1476, 0.1397, 0.1373, 0.136,  // drift at a slope of -1
0, 0.1075, 0.1419, 0.132, 0.1751, 0.09956, 0.1109, 0.1393,  // drift at a slope of 0
0, 0.206, 0.1904, 0.1442, 0.2589, 0.1785, 0.1731, 0.1944,  // drift at a slope of 1/2
0, 0.006449, -0.01251, -0.02171, -0.0152, -0.007524, -0.04191, -0.0734,  // drift at a slope of 1
0, 0.01216, 0.06677, 0.03379, 0.05175, 0.04291, 0.03209, -0.009809,  // drift at a slope of 2
0, 0.213, 0.2072, 0.2349, 0.2205, 0.2307, 0.2055, 0.2075,  // drift at a slope of 3
0, 0.02058, 0.02226, 0.02257, 0.02094, 0.02228, 0.02377, 0.02184,  // drift at a slope of 5
0, -0.5163, -0.2648, -0.1258, -0.3954, -0.2196, -0.2052, -0.3559,  // drift per rise of the slope
0, -0.4616, -0.1937, -0.08048, -0.3805, -0.07247, -0.1383, -0.2654,  // drift per steep rise of the slope
0, -0.1078, -0.1107, -0.08456, -0.07911, -0.1603, -0.08517, -0.09521,  // drift per fall of the slope
0, -0.4321, -0.1245, -0.02664, -0.27, 0.001421, -0.0628, -0.2139,  // drift per rise past the next whole slope
0, -0.01043, 0.01724, 0.02944, 0.009289, -0.03272, -0.0509, -0.02264,  // drift along cores at once
0, 0.06485, 0.1821, 0.1601, 0.2837, 0.09642, 0.05612, 0.1407,  // drift along cores at a slope of -1
0, 0.0174, -0.02025, 0.01972, -0.002005, 0.02993, -0.09811, 0.02024,  // drift along cores at a slope of 0
0, -0.1296, -0.1511, -0.1586, -0.1994, -0.1607, -0.1588, -0.1724,  // drift along cores at a slope of 1/2
0, -0.01312, -0.0286, -0.04707, 0.01619, -0.07717, -0.07502, -0.114,  // drift along cores at a slope of 1
0, -0.1903, -0.1914, -0.1917, -0.1941, -0.1932, -0.1996, -0.222,  // drift along cores at a slope of 2
0, 0.01785, 0.01694, 0.01817, 0.01583, 0.01789, 0.02, 0.01825,  // drift along cores at a slope of 3
0, 0.04967, 0.04986, 0.04967, 0.04953, 0.05026, 0.05463, 0.0525,  // drift along cores at a slope of 5
0, 0.08416, 0.05865, -0.1348, -0.2148, -0.3445, -0.3118, -0.3363,  // drift along cores per rise of the slope
0, -0.2546, -0.3607, -0.2854, -0.3932, -0.3847, -0.329, -0.4011,  // drift along cores per steep rise of the slope
0, 0.1485, 0.1247, 0.1465, 0.09836, 0.2473, 0.1548, 0.1576,  // drift along cores per fall of the slope
0, -0.02443, -0.1527, -0.02735, -0.1022, -0.1548, -0.05642, -0.0862,  // drift along cores per rise past the next whole slope
0, 0.06042, 0.06418, 0.06616, 0.06494, 0.06769, 0.06501, 0.06331,  // drift after a step
-0.3159, -0.2441, -0.1485, -0.38, 0.003704, 0.6284, 1.328, 0.6011,  // log odds of the kind, given any law
0.1718, -0.492, -0.1151, -0.09147, 0.1052, 0.2579, 0.9908, 1.246,  // log odds of the kind, given a second term
0.03317, 0.3379, 0.19, -0.04954, 0.6272, 0.4958, 0.08999, 1.071,  // log odds of the kind, given a third term
-0.5605, 0.1699, 0.289, 0.2519, 0.1592, 0.2145, 0.2168, 0.1794,  // log odds of the kind, given an event
-0.1051, 0.5137, -0.5688, -0.02569, 0.2939, 0.003668, 0.4052, 0.1661,  // log odds of the kind, given runs that were not repeated
0.2696, -0.509, -0.4114, -0.09185, -0.0507, -0.06106, 0.9161, 0.9184,  // log odds of the kind, given an uncommon factor
-0.1804, -0.1579, -0.0924, 0.08642, -0.03041, 0.09975, 0.3785, -0.2527,  // log odds of the kind, given a slope that is still to rise by 1
-0.4268, -0.4946, -0.2355, 0.2587, 0.07354, -0.3167, -0.8232, -0.197,  // log odds of the kind, given the same along cores
-0.6725, -0.08034, -0.06592, 0.7308, -0.07827, 0.07251, 0.1286, 0.3299,  // log odds of the kind, given the same, where a law is confirmed
0.6055, -1.134, 0.1175, -0.7192, -1.131, 0.1411, -0.2101, -0.04989,  // log odds of the kind, given a law that is confirmed
4.56, 0.6104, 0.6112, 0.6098, 0.6085, 0.622, 0.6112, 0.6711,  // log odds of the kind, given a last regime that has settled
-1.912, -0.4854, -0.3855, -0.1388, -0.1445, -0.07974, -0.1997, -0.6128,  // log odds of the kind, given a late term
0.09895,  // log odds of x
-1.302,  // log odds of 1/x
-1.289,  // log odds of x^2
-1.598,  // log odds of x^3
-1.057,  // log odds of x log x
-0.8446,  // log odds of log x
-1.232,  // log odds of x^(1/2)
-2.008,  // log odds of x^(3/2)
-2.772,  // log odds of x^(-1/2)
-2.622,  // log odds of x^4
-2.481,  // log odds of x^(-2/3)
-1.916,  // log odds of x^(2/3)
-1.865,  // log odds of x^(1/3)
-2.686,  // log odds of x^(4/3)
-1.944,  // log odds of x^(5/2)
-1.569,  // log odds of x^2 log x
-1.965,  // log odds of log^2 x
-3.682,  // log odds of log x / x
0.5615,  // log odds of 1/x^2
-3.597,  // log odds of another fraction
-3.433,  // log odds of another power with a logarithm
-5.057,  // log odds of another falling power
-4.786,  // log odds of a high power
-4.285,  // log odds of a free power
-1.411,  // log odds of an exponential with a whole base
-7.138,  // log odds of another exponential
-3.34,  // log odds of a plateau
-0.9026,  // log odds, along cores, of x
-0.2025,  // log odds, along cores, of 1/x
-2.068,  // log odds, along cores, of x^2
-2.85,  // log odds, along cores, of x^3
-1.828,  // log odds, along cores, of x log x
-1.118,  // log odds, along cores, of log x
-1.447,  // log odds, along cores, of x^(1/2)
-1.841,  // log odds, along cores, of x^(3/2)
-2.451,  // log odds, along cores, of x^(-1/2)
-1.485,  // log odds, along cores, of x^4
-2.283,  // log odds, along cores, of x^(-2/3)
-2.599,  // log odds, along cores, of x^(2/3)
-3.005,  // log odds, along cores, of x^(1/3)
-3.132,  // log odds, along cores, of x^(4/3)
-3.096,  // log odds, along cores, of x^(5/2)
-3.016,  // log odds, along cores, of x^2 log x
-1.543,  // log odds, along cores, of log^2 x
-1.461,  // log odds, along cores, of log x / x
-2.578,  // log odds, along cores, of 1/x^2
-3.889,  // log odds, along cores, of another fraction
-4.341,  // log odds, along cores, of another power with a logarithm
-5.966,  // log odds, along cores, of another falling power
-4.488,  // log odds, along cores, of a high power
-4.349,  // log odds, along cores, of a free power
-3.982,  // log odds, along cores, of an exponential with a whole base
-6.588,  // log odds, along cores, of another exponential
-4.699,  // log odds, along cores, of a plateau
0.02108,  // log odds of a term
-0.5049,  // log odds of a term after the second
0.07087,  // log odds of a constant
-1.471,  // log odds of a negative constant
-2.619,  // log odds of a negative term
-1.712,  // log odds of a term that is faint everywhere
-0.1563,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.6892,  // log odds of a parameter without effect
-0.4001,  // log odds of a factor in a further term
-0.5353,  // log odds of a further factor of one parameter
-0.3865,  // log odds of a further factor in one term
-0.1759,  // log odds of a term with all parameters
-2.858,  // log odds of a change of regime
0.01241,  // log odds of a term of an earlier regime
-0.76,  // log odds of a short last regime
-2.42,  // log odds of a knee
-2.191,  // log odds of an outlier at the edge
-1.99,  // log odds of a large outlier
0.2738,  // log odds of a fast outlier
0.7333,  // log odds of a repeated outlier
-3.897,  // log odds of a step at the last value
-0.4704,  // log odds of a large step
-0.3732,  // log odds of a fast step
0.5737,  // temperature
-0.2945,  // temperature's power
0.1463,  // log temperature of a confirmed law
-1.414,  // siblings' log affinity
0.7071,  // siblings' power for laws
0.5573,  // siblings' power for kinds
1.016,  // widening
},
// The prior for memory.
{
0.7889, 0.1999, 0.1291, 0.1369, 0.06631, 0.1315, 0.06928, 0.09589,  // variance of the noise that repetitions show
4.102e-07, 5.008e-06, 1.187e-06, 9.572e-05, 3.197e-05, 0.002394, 0.0004649, 0.000667,  // variance of the noise of single runs
0.3585, 0.001489, 0.001965, 0.00236, 0.001255, 0.001667, 0.001678, 0.001834,  // variance of the noise that the residuals show
0.08914, 6.719, 3.028, 2.714, 2.401, 2.682, 4.362, 2.495,  // variance of rounding to the timer's ticks
0.05568, 0.02034, 0.1885, 0.02241, 0.009203, 0.03207, 0.01311, 0.004348,  // variance of a spike
4.445e-08, 1.597e-06, 2.411e-05, 6.128e-05, 9.354e-05, 8.553e-05, 0.0002226, 0.01886,  // variance of jitter from point to point
2.254e-06, 8.772e-07, 0.0004527, 1.345e-05, 2.91e-05, 0.0001684, 0.0002351, 0.0001595,  // variance of jitter at small values
0.0001751, 0.004794, 0.005261, 0.02326, 0.005387, 0.001262, 0.002889, 0.004729,  // variance of rough jitter
7.895, 3.648, 2.903, 3.631, 4.08, 4.748, 6.184, 2.847,  // variance of the misfit of an earlier regime
5.091e-08, 2.5e-08, 2.222e-05, 2.588e-05, 0.0006091, 7.457e-05, 0.000529, 0.0005716,  // variance of a wander that returns
2.895e-09, 3.831e-07, 2.045e-05, 2.106e-05, 2.027e-05, 0.0002676, 0.0005013, 0.0006723,  // variance of a random walk
2.231e-07, 5.83e-06, 4.928e-06, 7.782e-07, 0.0001627, 0.0001426, 0.0007331, 0.0002578,  // variance of a bend
2.028e-08, 0.002245, 0.003676, 0.0001581, 0.02058, 0.008825, 2.35, 0.6076,  // variance of a wide bend
6.753e-08, 0.0007248, 0.002028, 0.0003953, 6.24e-05, 0.002526, 1.576, 0.03776,  // variance of a slope
3.871e-08, 6.515e-06, 1.362e-05, 0.0001117, 0.0007575, 0.0001352, 0.001874, 0.002112,  // variance of a bend at small values
3.773e-09, 6.433e-06, 7.401e-05, 0.0003939, 0.001016, 0.01793, 0.0006753, 0.0007305,  // variance of a walk at small values
0.0001975, 0.00396, 0.002876, 0.003227, 0.006312, 0.003338, 0.02848, 0.003473,  // variance of a rough wander
0.0001078, 0.0071, 0.002392, 0.01644, 0.08097, 0.006483, 0.009586, 0.09681,  // variance of a rough bend
0.0004033, 0.001978, 0.001826, 0.0006537, 0.0005471, 0.0007114, 0.005168, 0.001301,  // variance of a rough walk
1.319e-05, 0.04667, 0.04063, 0.04577, 0.005974, 0.00254, 0.1892, 0.007488,  // variance of a rough walk of the slope
3.704e-08, 3.972e-06, 2.542e-05, 1.165e-05, 7.769e-05, 2.748e-05, 0.001056, 0.000517,  // variance of a local wander
2.406e-07, 7.777e-07, 1.236e-05, 7.794e-06, 1.375e-05, 0.0001375, 9.154e-05, 0.001646,  // variance of a local walk
3.135e-07, 2.425e-05, 3.36e-06, 1.792e-05, 0.0002682, 0.0001203, 0.0004774, 0.04572,  // variance of a local bend
5.76e-08, 9.007e-08, 5.527e-07, 2.139e-06, 4.073e-06, 2.21e-05, 1.359e-05, 0.0002139,  // variance of a local wide bend
1.202e-07, 1.161e-07, 1.955e-05, 2.024e-06, 1.901e-05, 0.0002342, 0.0003773, 0.0006486,  // variance of a local slope
9.67e-09, 7.571e-07, 1.389e-06, 6.002e-06, 4.008e-06, 4.542e-05, 3.691e-05, 0.0002011,  // variance of a local bend at small values
1.289e-07, 9.501e-06, 2.292e-07, 1.628e-06, 6.83e-05, 0.0001275, 0.0002394, 4.432e-05,  // variance of a local walk at small values
0.000164, 0.08933, 0.04537, 0.138, 0.1425, 0.005819, 0.02888, 0.02672,  // variance of a local rough wander
2.459e-05, 0.0003132, 0.0002611, 0.0006147, 0.0004292, 0.001083, 0.0008027, 0.001593,  // variance of a local rough bend
0.0002546, 0.001807, 0.00212, 0.00086, 0.0002828, 0.001371, 0.0008073, 0.0007364,  // variance of a local rough walk
7.502e-05, 4.76e-05, 0.000307, 0.0001416, 1.989e-05, 0.0001592, 0.0001922, 0.0001392,  // variance of a local rough walk of the slope
1.37e-07, 1.826e-07, 3.405e-06, 2.457e-06, 1.859e-06, 5.954e-05, 8.459e-06, 0.0002869,  // variance of a walk of one line
2.162e-08, 3.617e-08, 1.052e-06, 9.928e-07, 2.525e-06, 1.434e-05, 0.0001474, 1.319e-05,  // variance of a slope of one line
0.0001603, 0.001458, 0.0008025, 0.001211, 0.00199, 0.001722, 0.001925, 0.004194,  // variance of a rough wander of one line
3.591e-05, 5.907e-05, 0.0003149, 0.004423, 0.000135, 0.0001495, 0.0002733, 0.000435,  // variance of a rough bend of one line
1.592e-07, 3.614e-05, 4.934e-05, 0.0004841, 0.00813, 0.07895, 0.001514, 0.01788,  // variance of a bend in the work
5.842e-08, 1.43e-05, 1.457e-05, 1.368e-06, 0.0001788, 0.0002355, 0.003227, 0.0006845,  // variance of a wander in the work
1.651e-07, 4.833e-06, 3.806e-05, 0.0002158, 0.002663, 0.0956, 0.01621, 0.02174,  // variance of a bend in the level
14.8, 24.47, 15.1, 22.05, 8.651, 6.097, 8.362, 6.68,  // variance of a coefficient's logarithm
1.722, 1.05, 1.064, 1.064, 1.044, 1.084, 1.063, 1.067,  // variance of a free number
8.467e-06, 0.006405, 0.05803, 0.1019, 0.2181, 0.4481, 1.488, 5.47,  // variance of the overlap of terms
0.7539, 1.215, 0.9724, 0.9847, 1.174, 1.026, 1.042, 1.021,  // variance of a jump
0.0001, 6.024e-07, 7.67e-06, 1.735e-05, 0.0002401, 1.601e-05, 4.843e-05, 0.0007389,  // beyond the data, variance of a walk
2.286e-08, 3.61e-05, 2.749e-05, 6.371e-05, 0.0002346, 0.005105, 0.002358, 0.002066,  // beyond the data, variance of a slope
5.948e-08, 5.919e-05, 5.539e-05, 0.001198, 0.001087, 0.002803, 0.01964, 0.007978,  // beyond the data, variance of a slope, where the law is steep
2.52e-07, 0.0002862, 8.7e-05, 0.07906, 0.02788, 0.02325, 1.011, 0.06827,  // beyond the data, variance of a slope, where it is flat
1.998e-08, 0.001354, 0.005677, 0.01761, 0.003424, 0.00756, 0.00248, 0.2281,  // beyond the data, variance of a slope, where it bends up
1.959e-08, 6.714e-06, 1.429e-05, 0.0006864, 0.0002889, 0.002904, 0.00432, 0.07677,  // beyond the data, variance of a slope, after an event
3.423e-07, 2.483e-05, 3.363e-05, 0.0006984, 0.0004292, 0.000608, 0.0005196, 0.01995,  // beyond the data, variance of a walk below the data
0.001, 7.846e-05, 0.0001314, 0.09796, 0.0001508, 0.0007395, 0.001304, 0.005846,  // beyond the cores, variance of a walk
5.816e-08, 3.984e-06, 2.286e-06, 2.185e-06, 0.001466, 0.0002725, 0.0006328, 0.004279,  // beyond the cores, variance of a slope
5.211e-08, 0.04515, 0.1204, 0.08554, 0.03969, 0.4106, 0.08029, 0.6266,  // beyond the cores, variance of a slope, where the law is steep
3.174e-07, 1.77e-06, 5.812e-05, 5.202e-05, 4.228e-05, 8.119e-05, 0.01039, 0.003601,  // beyond the cores, variance of a slope, where it is flat
8.375e-08, 2.666e-05, 4.427e-05, 0.0005656, 0.003449, 0.001577, 0.008662, 0.07277,  // beyond the cores, variance of a slope, where it bends up
4.929e-07, 9.04e-07, 2.485e-05, 0.001825, 0.002333, 0.003904, 0.08198, 0.4213,  // beyond the cores, variance of a slope, after an event
5.109e-07, 3.642e-06, 0.0002976, 5.797e-05, 6.427e-05, 0.0003272, 0.001057, 0.02277,  // beyond the cores, variance of a walk below the data
3.755, 1.506, 3.8, 1.054, 1.942, 1.866, 4.469, 1.277,  // degrees of freedom
0.5539, 0.4249, 0.4437, 0.4277, 0.2136, 0.3294, 0.4219, 0.4712,  // inflation
0.9727, 1.26, 1.384, 1.976, 1.44, 1.399, 1.833, 1.061,  // skew
0, -0.002291, 0.02108, -0.03329, -0.02451, -0.02617, 0.01379, -0.03846,  // drift at once
0, 0.1407, 0.1349, 0.144, 0.1508, 0.1426, 0.1402, 0.1389,  // drift at a slope of -1
0, 0.06692, 0.09949, 0.08809, 0.1304, 0.05427, 0.06802, 0.09508,  // drift at a slope of 0
0, 0.1864, 0.1702, 0.1238, 0.2378, 0.1577, 0.1529, 0.1729,  // drift at a slope of 1/2
0, 0.03055, 0.01451, 0.0009297, 0.008879, 0.01846, -0.01712, -0.0473,  // drift at a slope of 1
0, 0.04092, 0.0965, 0.06257, 0.08342, 0.07223, 0.06111, 0.01931,  // drift at a slope of 2
0, 0.1867, 0.1817, 0.2092, 0.1929, 0.2051, 0.1799, 0.1806,  // drift at a slope of 3
0, 0.02001, 0.02169, 0.02199, 0.02034, 0.0217, 0.02319, 0.02124,  // drift at a slope of 5
0, -0.4797, -0.2257, -0.09215, -0.342, -0.1751, -0.167, -0.3173,  // drift per rise of the slope
0, -0.4763, -0.2107, -0.102, -0.3911, -0.08857, -0.1549, -0.2825,  // drift per steep rise of the slope
0, -0.1425, -0.1426, -0.1202, -0.1167, -0.1925, -0.1174, -0.1277,  // drift per fall of the slope
0, -0.4733, -0.1653, -0.07195, -0.3034, -0.03688, -0.1033, -0.255,  // drift per rise past the next whole slope
0, -0.01027, 0.01609, 0.02622, 0.005294, -0.03734, -0.05239, -0.0233,  // drift along cores at once
0, 0.03586, 0.1539, 0.1263, 0.2495, 0.06227, 0.02287, 0.1062,  // drift along cores at a slope of -1
0, 0.00458, -0.03291, 0.007505, -0.01754, 0.01827, -0.1076, 0.009489,  // drift along cores at a slope of 0
0, -0.1408, -0.1616, -0.169, -0.2115, -0.1714, -0.1685, -0.184,  // drift along cores at a slope of 1/2
0, -0.00654, -0.02036, -0.0388, 0.02213, -0.06845, -0.0663, -0.103,  // drift along cores at a slope of 1
0, -0.1762, -0.1773, -0.1777, -0.1797, -0.1791, -0.1855, -0.2066,  // drift along cores at a slope of 2
0, 0.01831, 0.01729, 0.01851, 0.01628, 0.01824, 0.02037, 0.01865,  // drift along cores at a slope of 3
0, 0.04967, 0.04987, 0.04967, 0.04953, 0.05027, 0.05463, 0.05251,  // drift along cores at a slope of 5
0, 0.0625, 0.0355, -0.1635, -0.2471, -0.3666, -0.3345, -0.3523,  // drift along cores per rise of the slope
0, -0.2271, -0.3332, -0.2599, -0.3647, -0.3547, -0.3008, -0.3686,  // drift along cores per steep rise of the slope
0, 0.1597, 0.1366, 0.1588, 0.1093, 0.2599, 0.1689, 0.17,  // drift along cores per fall of the slope
0, -0.03778, -0.1674, -0.04973, -0.1209, -0.1677, -0.07358, -0.101,  // drift along cores per rise past the next whole slope
0, 0.06008, 0.06386, 0.06582, 0.06461, 0.0674, 0.06467, 0.06298,  // drift after a step
-0.1356, -0.3679, -0.2744, -0.5281, -0.1164, 0.5026, 1.125, 0.4158,  // log odds of the kind, given any law
0.4573, -0.881, -0.4863, -0.4769, -0.2682, -0.1362, 0.58, 0.8287,  // log odds of the kind, given a second term
0.07344, 0.2423, 0.1067, -0.1346, 0.5496, 0.4028, 0.00935, 0.9596,  // log odds of the kind, given a third term
-0.513, 0.1382, 0.2577, 0.2229, 0.1262, 0.1821, 0.187, 0.1475,  // log odds of the kind, given an event
-0.04793, 0.4879, -0.5896, -0.04716, 0.2845, -0.02153, 0.3171, 0.115,  // log odds of the kind, given runs that were not repeated
0.3344, -0.7093, -0.6027, -0.297, -0.2606, -0.2412, 0.6993, 0.7159,  // log odds of the kind, given an uncommon factor
-0.188, -0.03918, 0.02954, 0.1865, 0.08642, 0.2199, 0.5009, -0.1359,  // log odds of the kind, given a slope that is still to rise by 1
-0.4316, -0.5565, -0.2916, 0.1594, 0.02159, -0.3907, -0.8853, -0.2654,  // log odds of the kind, given the same along cores
-0.5044, -0.207, -0.1961, 0.55, -0.2039, -0.05129, -0.003037, 0.184,  // log odds of the kind, given the same, where a law is confirmed
0.6208, -1.134, 0.1148, -0.7479, -1.131, 0.1432, -0.2289, -0.07343,  // log odds of the kind, given a law that is confirmed
4.56, 0.6104, 0.6112, 0.6098, 0.6085, 0.622, 0.6112, 0.6711,  // log odds of the kind, given a last regime that has settled
-1.833, -0.6035, -0.503, -0.2686, -0.2564, -0.1954, -0.3308, -0.7343,  // log odds of the kind, given a late term
0.04714,  // log odds of x
-1.486,  // log odds of 1/x
-1.034,  // log odds of x^2
-1.41,  // log odds of x^3
-1.083,  // log odds of x log x
-0.804,  // log odds of log x
-1.068,  // log odds of x^(1/2)
-2.127,  // log odds of x^(3/2)
-2.794,  // log odds of x^(-1/2)
-2.559,  // log odds of x^4
-2.505,  // log odds of x^(-2/3)
-1.997,  // log odds of x^(2/3)
-1.82,  // log odds of x^(1/3)
-2.673,  // log odds of x^(4/3)
-2.093,  // log odds of x^(5/2)
-1.507,  // log odds of x^2 log x
-1.88,  // log odds of log^2 x
-3.68,  // log odds of log x / x
0.556,  // log odds of 1/x^2
-3.689,  // log odds of another fraction
-3.839,  // log odds of another power with a logarithm
-5.063,  // log odds of another falling power
-4.786,  // log odds of a high power
-4.276,  // log odds of a free power
-1.411,  // log odds of an exponential with a whole base
-7.138,  // log odds of another exponential
-3.336,  // log odds of a plateau
-0.8051,  // log odds, along cores, of x
-0.268,  // log odds, along cores, of 1/x
-1.979,  // log odds, along cores, of x^2
-2.714,  // log odds, along cores, of x^3
-1.75,  // log odds, along cores, of x log x
-1.055,  // log odds, along cores, of log x
-1.468,  // log odds, along cores, of x^(1/2)
-2.073,  // log odds, along cores, of x^(3/2)
-2.568,  // log odds, along cores, of x^(-1/2)
-1.5,  // log odds, along cores, of x^4
-2.112,  // log odds, along cores, of x^(-2/3)
-2.518,  // log odds, along cores, of x^(2/3)
-3.034,  // log odds, along cores, of x^(1/3)
-3.158,  // log odds, along cores, of x^(4/3)
-3.085,  // log odds, along cores, of x^(5/2)
-3.028,  // log odds, along cores, of x^2 log x
-1.7,  // log odds, along cores, of log^2 x
-1.447,  // log odds, along cores, of log x / x
-2.708,  // log odds, along cores, of 1/x^2
-3.886,  // log odds, along cores, of another fraction
-4.375,  // log odds, along cores, of another power with a logarithm
-5.936,  // log odds, along cores, of another falling power
-4.488,  // log odds, along cores, of a high power
-4.361,  // log odds, along cores, of a free power
-3.982,  // log odds, along cores, of an exponential with a whole base
-6.588,  // log odds, along cores, of another exponential
-4.699,  // log odds, along cores, of a plateau
-0.1037,  // log odds of a term
-0.3222,  // log odds of a term after the second
0.06836,  // log odds of a constant
-1.544,  // log odds of a negative constant
-2.661,  // log odds of a negative term
-1.76,  // log odds of a term that is faint everywhere
-0.2863,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.4177,  // log odds of a parameter without effect
-0.3194,  // log odds of a factor in a further term
-0.1092,  // log odds of a further factor of one parameter
0.04289,  // log odds of a further factor in one term
-0.1678,  // log odds of a term with all parameters
-2.809,  // log odds of a change of regime
0.1873,  // log odds of a term of an earlier regime
-0.7778,  // log odds of a short last regime
-2.391,  // log odds of a knee
-2.181,  // log odds of an outlier at the edge
-1.98,  // log odds of a large outlier
0.2843,  // log odds of a fast outlier
0.7574,  // log odds of a repeated outlier
-3.9,  // log odds of a step at the last value
-0.4656,  // log odds of a large step
-0.3839,  // log odds of a fast step
0.6852,  // temperature
-0.3135,  // temperature's power
0.1771,  // log temperature of a confirmed law
-1.423,  // siblings' log affinity
0.7345,  // siblings' power for laws
0.5633,  // siblings' power for kinds
1.016,  // widening
},
}},
{0.037, 0.143, 0.402, 0.328, 0.090},  // the odds of each likeness of two machines
