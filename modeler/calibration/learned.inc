// Written by `scalescout calibrate`, from 201 data sets of 165 sources. docs/credits.md credits them.
// A row of numbers has one for each kind of deviation.
{{
// The prior for one parameter.
{
0.6318, 1.396, 0.8164, 1.187, 0.4268, 0.7883, 2.091, 0.5813,  // variance of the noise that repetitions show
2.178e-07, 2.55e-07, 5.032e-06, 0.0002814, 0.0003137, 0.001378, 0.000138, 0.0003036,  // variance of the noise of single runs
0.4845, 0.002907, 0.004617, 0.006195, 0.003425, 0.004956, 0.005089, 0.004922,  // variance of the noise that the residuals show
0.05866, 6.246, 2.928, 1.884, 1.414, 1.898, 2.335, 2.773,  // variance of rounding to the timer's ticks
0.0006732, 0.006266, 0.1215, 0.01624, 0.05, 0.008514, 0.01158, 0.02416,  // variance of a spike
1.468e-07, 1.28e-06, 5.109e-06, 1.417e-05, 2.798e-05, 0.0007478, 0.0001285, 0.0007437,  // variance of jitter from point to point
1.297e-06, 7.743e-07, 7.434e-06, 4.374e-06, 1.473e-05, 0.01659, 0.01239, 0.0003407,  // variance of jitter at small values
0.0003319, 0.01245, 0.09581, 0.09587, 0.04215, 0.009036, 0.02485, 0.02248,  // variance of rough jitter
1.19e-08, 2.787e-06, 0.00164, 3.561e-05, 6.167e-05, 0.0001975, 0.0006175, 0.002081,  // variance of a wander that returns
3.639e-08, 1.613e-05, 2.924e-05, 8.127e-05, 0.000191, 0.001356, 0.0003549, 0.2562,  // variance of a random walk
2.864e-09, 4.382e-08, 2.739e-05, 5.613e-05, 6.806e-05, 2.742e-05, 0.0006006, 0.0002003,  // variance of a bend
4.953e-08, 3.806e-05, 0.01179, 0.0001772, 0.008487, 0.002075, 0.00308, 0.01178,  // variance of a wide bend
1.06e-08, 0.001636, 0.001925, 0.001328, 0.02227, 0.001697, 0.00515, 9.158,  // variance of a slope
4.796e-08, 0.0001224, 6.087e-05, 0.0001735, 0.04426, 0.01924, 0.003442, 0.006303,  // variance of a bend at small values
4.596e-08, 7.401e-06, 1.56e-05, 7.263e-07, 4.467e-05, 0.000257, 0.001704, 0.001182,  // variance of a walk at small values
1.997e-05, 0.006079, 0.0439, 0.001961, 0.01971, 0.01782, 0.02038, 0.008189,  // variance of a rough wander
1.665e-05, 0.01275, 0.006538, 0.01764, 0.04467, 0.009007, 0.01585, 0.01264,  // variance of a rough bend
9.062e-05, 0.002381, 0.007035, 0.00801, 0.0002694, 0.00741, 0.004963, 0.00384,  // variance of a rough walk
8.364e-06, 0.01012, 0.002106, 0.1657, 0.009872, 0.0055, 0.01625, 0.002573,  // variance of a rough walk of the slope
2.632e-08, 4.831e-06, 5.394e-07, 1.146e-05, 0.001557, 5.161e-05, 0.005265, 0.01779,  // variance of a local wander
2.549e-08, 7.85e-07, 6.935e-06, 8.583e-06, 2.694e-05, 0.0005612, 0.0001873, 0.002299,  // variance of a local walk
1.751e-07, 1.022e-05, 1.151e-05, 9.94e-06, 7.765e-05, 0.0001632, 0.0001725, 0.0007009,  // variance of a local bend
2.7e-08, 1.744e-07, 2.834e-06, 4.505e-06, 1.591e-06, 5.537e-06, 0.0004691, 3.044e-05,  // variance of a local wide bend
5.183e-08, 4.754e-06, 1.456e-05, 5.477e-06, 9.454e-06, 3.092e-05, 0.0001948, 0.0002443,  // variance of a local slope
1.137e-07, 2.079e-07, 8.323e-07, 5.847e-06, 5.261e-05, 7.372e-06, 0.001961, 0.001274,  // variance of a local bend at small values
9.152e-09, 3.679e-07, 1.483e-06, 4.368e-06, 1.703e-05, 1.809e-05, 0.0005288, 0.0006234,  // variance of a local walk at small values
0.0001403, 0.01846, 0.4015, 0.01857, 0.02852, 0.0319, 0.04577, 0.005988,  // variance of a local rough wander
1.084e-05, 0.01553, 0.0009743, 0.001293, 0.0008705, 0.0009965, 0.001282, 0.001406,  // variance of a local rough bend
5.709e-05, 0.0007458, 0.0005208, 0.003186, 0.00337, 0.002317, 0.001869, 0.006595,  // variance of a local rough walk
1.189e-05, 0.0001862, 0.0001734, 0.0001855, 0.0001113, 0.00269, 0.0001517, 0.005254,  // variance of a local rough walk of the slope
1.255e-07, 7.082e-07, 1.37e-07, 1.083e-05, 9.66e-06, 8.954e-06, 0.000264, 9.936e-05,  // variance of a walk of one line
3.974e-08, 1.115e-07, 5.829e-06, 1.795e-06, 4.786e-06, 5.7e-05, 1.812e-05, 0.0008332,  // variance of a slope of one line
5.979e-05, 0.001625, 0.0044, 0.00249, 0.001514, 0.0003674, 0.003661, 0.001384,  // variance of a rough wander of one line
1.105e-05, 5.85e-05, 0.0002476, 0.0001677, 7.257e-05, 0.0003207, 0.0003398, 3.689e-05,  // variance of a rough bend of one line
5.034e-07, 4.206e-05, 0.0008889, 0.0002852, 0.0001272, 0.03184, 0.04098, 0.0188,  // variance of a bend in the work
1.536e-07, 1.311e-05, 1.712e-05, 0.000126, 0.0005065, 0.004888, 0.01051, 0.04184,  // variance of a wander in the work
5.641e-08, 0.000159, 0.01371, 0.001211, 0.00689, 0.1171, 0.09127, 0.3718,  // variance of a bend in the level
11.59, 15.72, 13.78, 11.92, 5.819, 3.233, 2.911, 3.954,  // variance of a coefficient's logarithm
0.7201, 1.003, 0.9791, 0.9732, 0.9392, 0.9822, 0.9815, 0.9518,  // variance of a free number
5.329e-06, 0.000225, 0.02366, 0.1594, 0.1083, 0.558, 0.5601, 23.86,  // variance of the overlap of terms
0.5961, 1.587, 1.454, 1.545, 1.501, 1.474, 1.501, 1.323,  // variance of a jump
5.97e-08, 7.816e-06, 1.93e-06, 0.0003629, 3.868e-05, 0.0001351, 4.592e-05, 0.001151,  // beyond the data, variance of a walk
4.164e-08, 1.442e-06, 7.759e-05, 0.0005507, 0.0003833, 0.0007231, 0.02649, 0.014,  // beyond the data, variance of a slope
1.627e-08, 1.109e-05, 1.609e-05, 1.337e-05, 0.001749, 0.00159, 0.004277, 0.001703,  // beyond the data, variance of a slope, where the law is steep
3.417e-08, 0.000227, 0.0006324, 0.001329, 0.03212, 0.03057, 0.1013, 0.0895,  // beyond the data, variance of a slope, where it is flat
1.436e-07, 0.006677, 0.002024, 0.1081, 0.07373, 0.02329, 0.031, 4.556,  // beyond the data, variance of a slope, where it bends up
2.073e-08, 1.096e-05, 6.88e-06, 2.836e-05, 0.002217, 0.004689, 0.01267, 0.005793,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.348e-05, 3.961e-06, 7.367e-05, 0.0003127, 0.0002077, 0.006938, 0.004599,  // beyond the data, variance of a walk below the data
1.269e-07, 1.244e-06, 9.776e-06, 7.647e-05, 2.946e-05, 0.0005161, 0.0001007, 0.001957,  // beyond the cores, variance of a walk
3.137e-08, 9.138e-05, 1.262e-05, 2.952e-05, 0.002863, 0.001866, 0.001023, 0.01208,  // beyond the cores, variance of a slope
3.882e-08, 0.008494, 0.02334, 0.1733, 0.003346, 0.2312, 1.328, 0.2023,  // beyond the cores, variance of a slope, where the law is steep
3.366e-08, 8.609e-07, 1.636e-05, 0.000123, 3.89e-05, 3.21e-05, 0.001771, 0.0002929,  // beyond the cores, variance of a slope, where it is flat
2.626e-07, 0.00696, 0.000238, 0.814, 0.1443, 0.2366, 0.001838, 0.1872,  // beyond the cores, variance of a slope, where it bends up
8.132e-08, 8.253e-06, 0.0005759, 9.807e-06, 0.0003328, 0.003306, 0.01198, 0.01816,  // beyond the cores, variance of a slope, after an event
5.09e-07, 3.021e-06, 3.173e-05, 4.671e-05, 0.0006579, 0.0002802, 0.000267, 0.02077,  // beyond the cores, variance of a walk below the data
5.884, 2.373, 2.574, 1.933, 3.07, 1.85, 4.611, 4.268,  // degrees of freedom
0.5496, 0.5272, 0.2296, 0.8246, 0.2588, 0.3552, 0.4338, 0.8778,  // inflation
0.9121, 1.222, 1.179, 1.455, 1.239, 1.236, 1.275, 1.592,  // skew
0, -0.02843, -0.04563, -0.07517, -0.006226, -0.02029, 0.06362, -0.02231,  // drift at once
0, 0.185, 0.1924, 0.1954, 0.1943, 0.1775, 0.181, 0.1811,  // drift at a slope of -1
0, 0.07029, 0.05642, 0.1674, 0.2626, 0.1419, 0.1378, 0.1228,  // drift at a slope of 0
0, 0.05376, 0.1288, 0.08226, 0.2032, 0.1631, 0.1351, 0.1222,  // drift at a slope of 1/2
0, 0.03316, 0.01893, 0.03035, 0.03715, 0.04247, 0.1188, 0.03455,  // drift at a slope of 1
0, 0.009692, 0.04486, 0.0117, 0.06604, 0.05401, 0.0646, 0.03391,  // drift at a slope of 2
0, 0.2207, 0.2012, 0.2357, 0.2696, 0.2111, 0.244, 0.207,  // drift at a slope of 3
0, -0.3159, -0.2719, -0.1147, -0.2634, -0.1977, -0.2327, -0.1085,  // drift per rise of the slope
0, -0.2006, -0.07425, -0.07184, -0.2436, -0.06369, -0.1812, -0.09907,  // drift per steep rise of the slope
0, -0.09138, -0.07221, -0.0443, -0.01117, -0.05867, -0.05517, -0.0532,  // drift per fall of the slope
0, 0.01363, 0.007198, 0.006251, 0.03581, 0.006042, -0.06605, -0.01353,  // drift along cores at once
0, 0.02267, 0.1174, 0.164, 0.3216, 0.08421, 0.09034, 0.1448,  // drift along cores at a slope of -1
0, 0.03035, -0.001898, -0.03754, 0.01887, 0.01909, -0.0003252, -0.00413,  // drift along cores at a slope of 0
0, -0.05203, -0.06404, -0.04695, -0.07886, -0.0499, -0.05817, -0.05399,  // drift along cores at a slope of 1/2
0, -0.02544, -0.02397, -0.0472, -0.08347, -0.06194, -0.1157, -0.05081,  // drift along cores at a slope of 1
0, -0.07486, -0.08884, -0.08481, -0.07848, -0.08724, -0.08891, -0.08522,  // drift along cores at a slope of 2
0, -0.01734, -0.0245, -0.01975, -0.0256, -0.0194, -0.01802, -0.01677,  // drift along cores at a slope of 3
0, -0.09791, -0.1441, -0.09426, -0.1322, -0.1131, -0.2709, -0.1688,  // drift along cores per rise of the slope
0, -0.4993, -0.5876, -0.5143, -0.5307, -0.5077, -0.5219, -0.5295,  // drift along cores per steep rise of the slope
0, 0.05978, 0.0643, 0.05665, 0.07018, 0.03246, 0.04908, 0.07399,  // drift along cores per fall of the slope
0, 0.09725, 0.09675, 0.09924, 0.101, 0.09812, 0.09806, 0.09726,  // drift after a step
0.7612, -1.206, -1.08, -0.6423, -0.262, -0.2888, -0.07541, -0.002819,  // log odds of the kind, given any law
0.224, -0.3219, -0.007908, -0.006039, -0.2589, 0.3919, 0.4524, 1.414,  // log odds of the kind, given a second term
-0.5303, 0.4436, 0.3726, 0.4272, 0.4153, 0.9706, 0.542, 0.3654,  // log odds of the kind, given a third term
-0.4303, 0.326, 0.3607, 0.45, 0.6519, 0.4477, 0.3976, 0.6575,  // log odds of the kind, given an event
-0.9632, 0.6826, 0.7779, 0.205, 1.408, 0.8023, -0.2288, 1.181,  // log odds of the kind, given runs that were not repeated
0.4638, -0.9334, -0.85, -0.6204, -0.8112, -0.3765, -0.5529, 0.009705,  // log odds of the kind, given an uncommon factor
-1.726, -0.7904, -0.8549, -0.7177, -0.715, -0.7574, -0.4787, -1.152,  // log odds of the kind, given a late term
-0.1232,  // log odds of x
-1.108,  // log odds of 1/x
-1.066,  // log odds of x^2
-1.053,  // log odds of x^3
-1.153,  // log odds of x log x
-1.379,  // log odds of log x
-1.119,  // log odds of x^(1/2)
-2.237,  // log odds of x^(3/2)
-2.632,  // log odds of x^(-1/2)
-3.161,  // log odds of x^4
-2.894,  // log odds of x^(-2/3)
-2.963,  // log odds of x^(2/3)
-1.976,  // log odds of x^(1/3)
-2.991,  // log odds of x^(4/3)
-2.375,  // log odds of x^(5/2)
-1.786,  // log odds of x^2 log x
-2.146,  // log odds of log^2 x
-3.761,  // log odds of log x / x
-1.828,  // log odds of 1/x^2
-3.293,  // log odds of another fraction
-3.153,  // log odds of another power with a logarithm
-4.861,  // log odds of another falling power
-4.961,  // log odds of a high power
-3.882,  // log odds of a free power
-1.078,  // log odds of an exponential with a whole base
-6.241,  // log odds of another exponential
-3.516,  // log odds of a plateau
-0.7574,  // log odds, along cores, of x
-0.586,  // log odds, along cores, of 1/x
-1.875,  // log odds, along cores, of x^2
-2.779,  // log odds, along cores, of x^3
-1.839,  // log odds, along cores, of x log x
-0.8389,  // log odds, along cores, of log x
-2.301,  // log odds, along cores, of x^(1/2)
-2.537,  // log odds, along cores, of x^(3/2)
-2.065,  // log odds, along cores, of x^(-1/2)
-2.636,  // log odds, along cores, of x^4
-2.12,  // log odds, along cores, of x^(-2/3)
-2.069,  // log odds, along cores, of x^(2/3)
-3.009,  // log odds, along cores, of x^(1/3)
-3.461,  // log odds, along cores, of x^(4/3)
-3.329,  // log odds, along cores, of x^(5/2)
-3.665,  // log odds, along cores, of x^2 log x
-2.174,  // log odds, along cores, of log^2 x
-1.454,  // log odds, along cores, of log x / x
-2.994,  // log odds, along cores, of 1/x^2
-3.649,  // log odds, along cores, of another fraction
-3.889,  // log odds, along cores, of another power with a logarithm
-6.068,  // log odds, along cores, of another falling power
-3.585,  // log odds, along cores, of a high power
-4.109,  // log odds, along cores, of a free power
-4.038,  // log odds, along cores, of an exponential with a whole base
-6.238,  // log odds, along cores, of another exponential
-4.354,  // log odds, along cores, of a plateau
0.202,  // log odds of a term
-0.7492,  // log odds of a term after the second
0.1378,  // log odds of a constant
-1.59,  // log odds of a negative constant
-3.408,  // log odds of a negative term
-1.544,  // log odds of a term that is faint everywhere
-0.1806,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-1.112,  // log odds of a parameter without effect
-0.2497,  // log odds of a factor in a further term
-0.4403,  // log odds of a further factor of one parameter
0.1917,  // log odds of a further factor in one term
0.09239,  // log odds of a term with all parameters
-3.273,  // log odds of a change of regime
-0.4534,  // log odds of a term of an earlier regime
-0.9493,  // log odds of a short last regime
-1.633,  // log odds of a knee
-2.042,  // log odds of an outlier at the edge
-1.419,  // log odds of a large outlier
0.4407,  // log odds of a fast outlier
0.2264,  // log odds of a repeated outlier
-3.755,  // log odds of a step at the last value
-0.1149,  // log odds of a large step
-0.197,  // log odds of a fast step
0.5199,  // temperature
-0.2733,  // temperature's power
-0.3773,  // siblings' log affinity
0.8939,  // siblings' power for laws
1.003,  // siblings' power for kinds
1.129,  // widening
},
// The prior for one parameter that counts cores.
{
0.823, 2.149, 1.206, 1.772, 0.6128, 1.185, 3.052, 0.8418,  // variance of the noise that repetitions show
2.154e-07, 6.654e-07, 1.31e-05, 0.000704, 0.0009013, 0.003572, 0.0003569, 0.0007912,  // variance of the noise of single runs
0.3453, 0.003031, 0.004771, 0.006382, 0.003501, 0.005098, 0.005237, 0.005071,  // variance of the noise that the residuals show
0.05382, 12.89, 5.654, 3.674, 2.834, 3.718, 4.509, 5.414,  // variance of rounding to the timer's ticks
0.0006276, 0.005174, 0.09787, 0.01361, 0.04163, 0.006936, 0.009464, 0.01995,  // variance of a spike
2.019e-07, 1.654e-06, 6.569e-06, 1.845e-05, 3.611e-05, 0.0009614, 0.0001669, 0.0009713,  // variance of jitter from point to point
1.693e-06, 1.124e-06, 1.047e-05, 6.528e-06, 2.088e-05, 0.0221, 0.02119, 0.000469,  // variance of jitter at small values
0.0002984, 0.02283, 0.1794, 0.1834, 0.08023, 0.01559, 0.04171, 0.03868,  // variance of rough jitter
1.209e-08, 7.456e-06, 0.004487, 0.0001019, 0.0001713, 0.0005337, 0.001809, 0.005623,  // variance of a wander that returns
3.728e-08, 5.887e-06, 1.078e-05, 3.044e-05, 7.075e-05, 0.0004971, 0.0001309, 0.09267,  // variance of a random walk
2.866e-09, 4.437e-08, 2.775e-05, 5.69e-05, 6.9e-05, 2.776e-05, 0.0006045, 0.0002028,  // variance of a bend
5.121e-08, 1.798e-05, 0.005647, 8.489e-05, 0.003884, 0.0009978, 0.00144, 0.005582,  // variance of a wide bend
1.08e-08, 0.0008054, 0.0009077, 0.0006837, 0.01119, 0.0008044, 0.00237, 3.51,  // variance of a slope
5.312e-08, 0.0002859, 0.0001508, 0.0004161, 0.1265, 0.04823, 0.008573, 0.01602,  // variance of a bend at small values
4.948e-08, 7.447e-06, 1.598e-05, 7.458e-07, 4.588e-05, 0.0002635, 0.001788, 0.001188,  // variance of a walk at small values
2.002e-05, 0.004616, 0.03321, 0.001492, 0.01494, 0.01347, 0.01533, 0.006235,  // variance of a rough wander
1.669e-05, 0.003503, 0.001894, 0.005164, 0.01069, 0.002637, 0.004656, 0.003621,  // variance of a rough bend
8.879e-05, 0.002358, 0.006969, 0.007907, 0.0002667, 0.007313, 0.004896, 0.003798,  // variance of a rough walk
9.401e-06, 0.007803, 0.001604, 0.1252, 0.007387, 0.004183, 0.01253, 0.00199,  // variance of a rough walk of the slope
2.632e-08, 4.831e-06, 5.394e-07, 1.146e-05, 0.001557, 5.161e-05, 0.005265, 0.01779,  // variance of a local wander
2.549e-08, 7.85e-07, 6.935e-06, 8.583e-06, 2.694e-05, 0.0005612, 0.0001873, 0.002299,  // variance of a local walk
1.751e-07, 1.022e-05, 1.151e-05, 9.94e-06, 7.765e-05, 0.0001632, 0.0001725, 0.0007009,  // variance of a local bend
2.7e-08, 1.744e-07, 2.834e-06, 4.505e-06, 1.591e-06, 5.537e-06, 0.0004691, 3.044e-05,  // variance of a local wide bend
5.183e-08, 4.754e-06, 1.456e-05, 5.477e-06, 9.454e-06, 3.092e-05, 0.0001948, 0.0002443,  // variance of a local slope
1.137e-07, 2.079e-07, 8.323e-07, 5.847e-06, 5.261e-05, 7.372e-06, 0.001961, 0.001274,  // variance of a local bend at small values
9.152e-09, 3.679e-07, 1.483e-06, 4.368e-06, 1.703e-05, 1.809e-05, 0.0005288, 0.0006234,  // variance of a local walk at small values
0.0001403, 0.01846, 0.4015, 0.01857, 0.02852, 0.0319, 0.04577, 0.005988,  // variance of a local rough wander
1.084e-05, 0.01553, 0.0009743, 0.001293, 0.0008705, 0.0009965, 0.001282, 0.001406,  // variance of a local rough bend
5.709e-05, 0.0007458, 0.0005208, 0.003186, 0.00337, 0.002317, 0.001869, 0.006595,  // variance of a local rough walk
1.189e-05, 0.0001862, 0.0001734, 0.0001855, 0.0001113, 0.00269, 0.0001517, 0.005254,  // variance of a local rough walk of the slope
1.255e-07, 7.082e-07, 1.37e-07, 1.083e-05, 9.66e-06, 8.954e-06, 0.000264, 9.936e-05,  // variance of a walk of one line
3.974e-08, 1.115e-07, 5.829e-06, 1.795e-06, 4.786e-06, 5.7e-05, 1.812e-05, 0.0008332,  // variance of a slope of one line
5.979e-05, 0.001625, 0.0044, 0.00249, 0.001514, 0.0003674, 0.003661, 0.001384,  // variance of a rough wander of one line
1.105e-05, 5.85e-05, 0.0002476, 0.0001677, 7.257e-05, 0.0003207, 0.0003398, 3.689e-05,  // variance of a rough bend of one line
5.034e-07, 4.206e-05, 0.0008889, 0.0002852, 0.0001272, 0.03184, 0.04098, 0.0188,  // variance of a bend in the work
1.536e-07, 1.311e-05, 1.712e-05, 0.000126, 0.0005065, 0.004888, 0.01051, 0.04184,  // variance of a wander in the work
5.641e-08, 0.000159, 0.01371, 0.001211, 0.00689, 0.1171, 0.09127, 0.3718,  // variance of a bend in the level
10.72, 11.05, 9.655, 7.741, 3.967, 2.395, 2.11, 2.538,  // variance of a coefficient's logarithm
0.709, 1.015, 0.991, 0.9855, 0.9491, 0.9935, 0.9927, 0.9626,  // variance of a free number
5.469e-06, 0.0002699, 0.02862, 0.192, 0.1289, 0.6802, 0.6942, 28.47,  // variance of the overlap of terms
0.6133, 1.528, 1.395, 1.487, 1.454, 1.423, 1.446, 1.275,  // variance of a jump
6.065e-08, 1.073e-05, 2.654e-06, 0.0005245, 5.33e-05, 0.0001852, 6.313e-05, 0.001578,  // beyond the data, variance of a walk
4.347e-08, 1.343e-06, 7.301e-05, 0.0005546, 0.0003669, 0.0006818, 0.02429, 0.01321,  // beyond the data, variance of a slope
1.651e-08, 1.228e-05, 1.777e-05, 1.476e-05, 0.001919, 0.001802, 0.00459, 0.001876,  // beyond the data, variance of a slope, where the law is steep
3.467e-08, 0.0002105, 0.0005994, 0.001313, 0.02913, 0.02936, 0.09557, 0.08422,  // beyond the data, variance of a slope, where it is flat
1.504e-07, 0.006179, 0.001859, 0.1032, 0.07149, 0.02182, 0.02872, 4.126,  // beyond the data, variance of a slope, where it bends up
2.073e-08, 1.085e-05, 6.812e-06, 2.808e-05, 0.002196, 0.004647, 0.01254, 0.005735,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.318e-05, 3.874e-06, 7.222e-05, 0.0003066, 0.0002031, 0.006789, 0.004502,  // beyond the data, variance of a walk below the data
1.238e-07, 1.071e-06, 8.413e-06, 6.394e-05, 2.534e-05, 0.0004396, 8.637e-05, 0.001699,  // beyond the cores, variance of a walk
3.073e-08, 0.0001441, 1.982e-05, 4.53e-05, 0.004902, 0.002801, 0.001595, 0.01927,  // beyond the cores, variance of a slope
3.828e-08, 0.006873, 0.01907, 0.1428, 0.002722, 0.1949, 1.018, 0.1608,  // beyond the cores, variance of a slope, where the law is steep
3.332e-08, 8.091e-07, 1.533e-05, 0.0001119, 3.648e-05, 3.014e-05, 0.00167, 0.0002753,  // beyond the cores, variance of a slope, where it is flat
2.608e-07, 0.008928, 0.0003129, 1.091, 0.1942, 0.3167, 0.002415, 0.237,  // beyond the cores, variance of a slope, where it bends up
8.12e-08, 8.344e-06, 0.000582, 9.917e-06, 0.0003363, 0.003343, 0.01211, 0.01838,  // beyond the cores, variance of a slope, after an event
5.09e-07, 2.818e-06, 2.958e-05, 4.352e-05, 0.0006138, 0.0002613, 0.000249, 0.01909,  // beyond the cores, variance of a walk below the data
4.272, 1.962, 2.115, 1.678, 2.478, 1.531, 3.86, 3.424,  // degrees of freedom
0.5112, 0.5028, 0.2216, 0.7813, 0.2497, 0.3446, 0.4182, 0.8442,  // inflation
1.043, 1.114, 1.077, 1.338, 1.128, 1.118, 1.134, 1.41,  // skew
0, -0.02983, -0.0408, -0.06977, -0.004685, -0.01756, 0.05906, -0.02034,  // drift at once
0, 0.1849, 0.1923, 0.1953, 0.1943, 0.1775, 0.181, 0.181,  // drift at a slope of -1
0, 0.06967, 0.0585, 0.1643, 0.2615, 0.141, 0.1367, 0.1217,  // drift at a slope of 0
0, 0.04118, 0.1174, 0.07299, 0.191, 0.1515, 0.123, 0.1109,  // drift at a slope of 1/2
0, 0.01951, 0.008002, 0.02031, 0.02874, 0.02624, 0.0994, 0.02076,  // drift at a slope of 1
0, 0.01097, 0.04595, 0.01016, 0.06689, 0.05306, 0.06092, 0.03317,  // drift at a slope of 2
0, 0.216, 0.198, 0.2305, 0.2658, 0.2065, 0.2367, 0.2019,  // drift at a slope of 3
0, -0.2666, -0.1997, -0.04153, -0.2048, -0.1398, -0.1719, -0.04975,  // drift per rise of the slope
0, -0.18, -0.04664, -0.04258, -0.2201, -0.04447, -0.155, -0.07398,  // drift per steep rise of the slope
0, -0.05574, -0.0385, -0.0119, 0.02222, -0.02526, -0.02187, -0.02021,  // drift per fall of the slope
0, 0.03674, 0.02198, 0.02084, 0.04537, 0.02034, -0.05223, 0.001841,  // drift along cores at once
0, 0.02264, 0.1224, 0.1754, 0.3292, 0.08682, 0.09572, 0.1524,  // drift along cores at a slope of -1
0, 0.03218, 0.0002779, -0.04024, 0.0272, 0.02285, 0.002504, -0.001019,  // drift along cores at a slope of 0
0, -0.06158, -0.07363, -0.05645, -0.08914, -0.05936, -0.06713, -0.06262,  // drift along cores at a slope of 1/2
0, -0.00285, -0.00117, -0.02399, -0.06043, -0.03798, -0.09272, -0.02761,  // drift along cores at a slope of 1
0, -0.07474, -0.08911, -0.08495, -0.07876, -0.08729, -0.08903, -0.08545,  // drift along cores at a slope of 2
0, -0.01608, -0.02327, -0.01846, -0.0245, -0.018, -0.01662, -0.01517,  // drift along cores at a slope of 3
0, -0.09558, -0.1404, -0.09137, -0.1242, -0.1061, -0.2702, -0.1623,  // drift along cores per rise of the slope
0, -0.5165, -0.6051, -0.5334, -0.5472, -0.5244, -0.5403, -0.5476,  // drift along cores per steep rise of the slope
0, 0.03653, 0.04168, 0.03366, 0.04865, 0.008794, 0.02681, 0.05314,  // drift along cores per fall of the slope
0, 0.1034, 0.103, 0.1054, 0.1074, 0.1043, 0.1042, 0.1034,  // drift after a step
0.6347, -1.115, -0.9933, -0.4725, -0.1567, -0.2123, -0.008496, 0.09775,  // log odds of the kind, given any law
0.3659, -0.6407, -0.309, -0.2789, -0.5545, 0.03123, 0.1169, 1.146,  // log odds of the kind, given a second term
-0.5897, 0.4518, 0.3851, 0.4447, 0.4285, 0.9424, 0.545, 0.3928,  // log odds of the kind, given a third term
-0.4693, 0.3107, 0.3479, 0.4349, 0.6304, 0.4283, 0.383, 0.6391,  // log odds of the kind, given an event
-0.9913, 0.7335, 0.7731, 0.2065, 1.507, 0.7692, -0.1857, 1.175,  // log odds of the kind, given runs that were not repeated
0.3963, -0.6766, -0.5861, -0.3721, -0.5096, -0.09733, -0.2593, 0.2912,  // log odds of the kind, given an uncommon factor
-1.87, -0.5552, -0.6142, -0.4781, -0.4502, -0.5088, -0.2544, -0.8704,  // log odds of the kind, given a late term
-0.3327,  // log odds of x
-1.104,  // log odds of 1/x
-1.156,  // log odds of x^2
-1.375,  // log odds of x^3
-1.222,  // log odds of x log x
-1.321,  // log odds of log x
-1.39,  // log odds of x^(1/2)
-2.017,  // log odds of x^(3/2)
-2.664,  // log odds of x^(-1/2)
-3.056,  // log odds of x^4
-2.915,  // log odds of x^(-2/3)
-2.724,  // log odds of x^(2/3)
-2.029,  // log odds of x^(1/3)
-2.776,  // log odds of x^(4/3)
-2.209,  // log odds of x^(5/2)
-1.767,  // log odds of x^2 log x
-2.14,  // log odds of log^2 x
-3.755,  // log odds of log x / x
-1.921,  // log odds of 1/x^2
-3.223,  // log odds of another fraction
-3.15,  // log odds of another power with a logarithm
-4.82,  // log odds of another falling power
-4.91,  // log odds of a high power
-3.806,  // log odds of a free power
-1.336,  // log odds of an exponential with a whole base
-6.315,  // log odds of another exponential
-3.586,  // log odds of a plateau
-0.9276,  // log odds, along cores, of x
-0.5221,  // log odds, along cores, of 1/x
-2.021,  // log odds, along cores, of x^2
-2.956,  // log odds, along cores, of x^3
-1.955,  // log odds, along cores, of x log x
-1.003,  // log odds, along cores, of log x
-2.364,  // log odds, along cores, of x^(1/2)
-2.592,  // log odds, along cores, of x^(3/2)
-2.074,  // log odds, along cores, of x^(-1/2)
-2.65,  // log odds, along cores, of x^4
-1.952,  // log odds, along cores, of x^(-2/3)
-1.991,  // log odds, along cores, of x^(2/3)
-3.024,  // log odds, along cores, of x^(1/3)
-3.479,  // log odds, along cores, of x^(4/3)
-3.398,  // log odds, along cores, of x^(5/2)
-3.731,  // log odds, along cores, of x^2 log x
-2.054,  // log odds, along cores, of log^2 x
-1.134,  // log odds, along cores, of log x / x
-3.034,  // log odds, along cores, of 1/x^2
-3.571,  // log odds, along cores, of another fraction
-3.99,  // log odds, along cores, of another power with a logarithm
-6.116,  // log odds, along cores, of another falling power
-3.533,  // log odds, along cores, of a high power
-4.171,  // log odds, along cores, of a free power
-4.047,  // log odds, along cores, of an exponential with a whole base
-6.158,  // log odds, along cores, of another exponential
-4.389,  // log odds, along cores, of a plateau
-0.4383,  // log odds of a term
-0.9704,  // log odds of a term after the second
0.2121,  // log odds of a constant
-1.651,  // log odds of a negative constant
-3.404,  // log odds of a negative term
-1.793,  // log odds of a term that is faint everywhere
0.1899,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.1023,  // log odds of a parameter without effect
-0.2497,  // log odds of a factor in a further term
-0.2164,  // log odds of a further factor of one parameter
0.1917,  // log odds of a further factor in one term
0.09239,  // log odds of a term with all parameters
-3.174,  // log odds of a change of regime
-0.1312,  // log odds of a term of an earlier regime
-0.9331,  // log odds of a short last regime
-1.633,  // log odds of a knee
-2.23,  // log odds of an outlier at the edge
-1.505,  // log odds of a large outlier
0.3973,  // log odds of a fast outlier
0.1561,  // log odds of a repeated outlier
-3.744,  // log odds of a step at the last value
-0.1461,  // log odds of a large step
-0.1897,  // log odds of a fast step
0.5439,  // temperature
-0.2666,  // temperature's power
-1.04,  // siblings' log affinity
0.7754,  // siblings' power for laws
1.118,  // siblings' power for kinds
1.129,  // widening
},
// The prior for several parameters.
{
1.025, 1.048, 0.6175, 0.8492, 0.3054, 0.598, 1.51, 0.4332,  // variance of the noise that repetitions show
2.209e-07, 2.237e-07, 4.423e-06, 0.000241, 0.0002698, 0.001216, 0.0001203, 0.0002693,  // variance of the noise of single runs
1.054, 0.003049, 0.004784, 0.006417, 0.00346, 0.005148, 0.005272, 0.005133,  // variance of the noise that the residuals show
0.05694, 12.32, 5.521, 3.528, 2.684, 3.572, 4.355, 5.2,  // variance of rounding to the timer's ticks
0.0006766, 0.006474, 0.1307, 0.01697, 0.05034, 0.008776, 0.01193, 0.02517,  // variance of a spike
1.68e-07, 1.364e-06, 5.479e-06, 1.538e-05, 2.949e-05, 0.0007925, 0.0001385, 0.0008172,  // variance of jitter from point to point
1.134e-06, 2.469e-07, 2.399e-06, 1.438e-06, 4.664e-06, 0.00428, 0.004367, 0.0001063,  // variance of jitter at small values
0.0003261, 0.01972, 0.1606, 0.1548, 0.0666, 0.01424, 0.03856, 0.03627,  // variance of rough jitter
1.197e-08, 3.205e-06, 0.001712, 4.171e-05, 7.129e-05, 0.0002271, 0.0007291, 0.002404,  // variance of a wander that returns
3.653e-08, 1.379e-05, 2.548e-05, 7.165e-05, 0.0001667, 0.001174, 0.0003103, 0.2431,  // variance of a random walk
2.865e-09, 4.522e-08, 2.83e-05, 5.822e-05, 7.032e-05, 2.83e-05, 0.0006215, 0.0002067,  // variance of a bend
4.947e-08, 2.321e-05, 0.007026, 0.0001111, 0.005011, 0.001316, 0.00195, 0.007289,  // variance of a wide bend
1.058e-08, 0.001203, 0.001558, 0.001066, 0.02127, 0.001418, 0.00437, 6.619,  // variance of a slope
5.054e-08, 8.82e-05, 4.635e-05, 0.0001318, 0.03357, 0.01465, 0.002632, 0.004831,  // variance of a bend at small values
4.761e-08, 8.13e-06, 1.743e-05, 8.126e-07, 4.993e-05, 0.0002872, 0.001942, 0.001316,  // variance of a walk at small values
2.007e-05, 0.004466, 0.03219, 0.00144, 0.01412, 0.01301, 0.01488, 0.006029,  // variance of a rough wander
1.717e-05, 0.008254, 0.004449, 0.01205, 0.02718, 0.006171, 0.0109, 0.008433,  // variance of a rough bend
8.718e-05, 0.002475, 0.007265, 0.008252, 0.0002785, 0.007648, 0.005125, 0.003973,  // variance of a rough walk
8.697e-06, 0.01996, 0.003973, 0.3481, 0.01841, 0.01049, 0.03175, 0.004873,  // variance of a rough walk of the slope
2.616e-08, 3.321e-06, 3.772e-07, 7.978e-06, 0.001067, 3.609e-05, 0.003689, 0.01252,  // variance of a local wander
2.519e-08, 7.379e-07, 6.54e-06, 8.038e-06, 2.535e-05, 0.000528, 0.0001765, 0.002145,  // variance of a local walk
1.677e-07, 9.743e-06, 1.122e-05, 9.645e-06, 7.559e-05, 0.000159, 0.0001681, 0.000682,  // variance of a local bend
2.473e-08, 1.58e-07, 2.576e-06, 4.026e-06, 1.446e-06, 5.035e-06, 0.0004256, 2.768e-05,  // variance of a local wide bend
4.873e-08, 4.125e-06, 1.303e-05, 4.822e-06, 8.393e-06, 2.748e-05, 0.0001731, 0.0002168,  // variance of a local slope
1.088e-07, 1.907e-07, 7.656e-07, 5.29e-06, 4.757e-05, 6.776e-06, 0.001804, 0.001165,  // variance of a local bend at small values
9.121e-09, 3.455e-07, 1.399e-06, 4.077e-06, 1.604e-05, 1.705e-05, 0.0004987, 0.0005837,  // variance of a local walk at small values
0.0001368, 0.01878, 0.4116, 0.0186, 0.02888, 0.03234, 0.04659, 0.006054,  // variance of a local rough wander
1.047e-05, 0.01264, 0.0007885, 0.001044, 0.0006966, 0.0008112, 0.001046, 0.001142,  // variance of a local rough bend
5.592e-05, 0.0007049, 0.0004926, 0.003, 0.003174, 0.002193, 0.001767, 0.006198,  // variance of a local rough walk
1.058e-05, 0.0001498, 0.0001396, 0.0001492, 9.074e-05, 0.002182, 0.0001227, 0.004236,  // variance of a local rough walk of the slope
1.194e-07, 6.171e-07, 1.2e-07, 9.318e-06, 8.451e-06, 7.844e-06, 0.0002317, 8.695e-05,  // variance of a walk of one line
3.82e-08, 1.034e-07, 5.494e-06, 1.651e-06, 4.431e-06, 5.301e-05, 1.684e-05, 0.0007645,  // variance of a slope of one line
5.913e-05, 0.00151, 0.004082, 0.002319, 0.001421, 0.000343, 0.003423, 0.00129,  // variance of a rough wander of one line
1.124e-05, 5.052e-05, 0.0002105, 0.0001445, 6.26e-05, 0.0002748, 0.0002935, 3.19e-05,  // variance of a rough bend of one line
4.78e-07, 4.119e-05, 0.0008895, 0.0002797, 0.0001259, 0.03163, 0.04076, 0.01889,  // variance of a bend in the work
1.51e-07, 1.362e-05, 1.768e-05, 0.0001302, 0.0005173, 0.004972, 0.01087, 0.04239,  // variance of a wander in the work
5.614e-08, 0.0001795, 0.01663, 0.001427, 0.00818, 0.1339, 0.1088, 0.4565,  // variance of a bend in the level
15.02, 13.64, 12.86, 10.34, 4.983, 3.117, 2.717, 3.507,  // variance of a coefficient's logarithm
0.7224, 1.026, 1, 0.9944, 0.9575, 1.003, 1.002, 0.9722,  // variance of a free number
5.372e-06, 0.000285, 0.03024, 0.2039, 0.1343, 0.7097, 0.7191, 30.37,  // variance of the overlap of terms
0.6288, 1.475, 1.35, 1.433, 1.399, 1.373, 1.397, 1.235,  // variance of a jump
5.898e-08, 9.045e-06, 2.275e-06, 0.0004485, 4.562e-05, 0.0001585, 5.412e-05, 0.001353,  // beyond the data, variance of a walk
4.105e-08, 1.181e-06, 6.367e-05, 0.0004976, 0.0003228, 0.0005995, 0.02175, 0.01169,  // beyond the data, variance of a slope
1.635e-08, 1.142e-05, 1.651e-05, 1.371e-05, 0.001789, 0.001646, 0.00426, 0.001744,  // beyond the data, variance of a slope, where the law is steep
3.401e-08, 0.0001804, 0.0005419, 0.001251, 0.02844, 0.02705, 0.09036, 0.0781,  // beyond the data, variance of a slope, where it is flat
1.487e-07, 0.01028, 0.002787, 0.167, 0.1064, 0.03078, 0.04368, 6.303,  // beyond the data, variance of a slope, where it bends up
2.073e-08, 1.025e-05, 6.441e-06, 2.652e-05, 0.002067, 0.004388, 0.01184, 0.005417,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.285e-05, 3.781e-06, 7.048e-05, 0.0002995, 0.0001983, 0.006618, 0.004394,  // beyond the data, variance of a walk below the data
1.269e-07, 1.244e-06, 9.776e-06, 7.647e-05, 2.946e-05, 0.0005161, 0.0001007, 0.001957,  // beyond the cores, variance of a walk
3.137e-08, 9.138e-05, 1.262e-05, 2.952e-05, 0.002863, 0.001866, 0.001023, 0.01208,  // beyond the cores, variance of a slope
3.882e-08, 0.008494, 0.02334, 0.1733, 0.003346, 0.2312, 1.328, 0.2023,  // beyond the cores, variance of a slope, where the law is steep
3.366e-08, 8.609e-07, 1.636e-05, 0.000123, 3.89e-05, 3.21e-05, 0.001771, 0.0002929,  // beyond the cores, variance of a slope, where it is flat
2.626e-07, 0.00696, 0.000238, 0.814, 0.1443, 0.2366, 0.001838, 0.1872,  // beyond the cores, variance of a slope, where it bends up
8.132e-08, 8.253e-06, 0.0005759, 9.807e-06, 0.0003328, 0.003306, 0.01198, 0.01816,  // beyond the cores, variance of a slope, after an event
5.09e-07, 3.021e-06, 3.173e-05, 4.671e-05, 0.0006579, 0.0002802, 0.000267, 0.02077,  // beyond the cores, variance of a walk below the data
5.273, 1.706, 1.912, 1.45, 2.195, 1.34, 3.406, 3.151,  // degrees of freedom
0.5276, 0.5307, 0.2324, 0.8598, 0.2608, 0.3674, 0.4464, 0.8902,  // inflation
1.001, 1.163, 1.132, 1.422, 1.194, 1.174, 1.2, 1.495,  // skew
0, -0.04542, -0.05352, -0.08425, -0.01619, -0.03575, 0.04489, -0.03471,  // drift at once
0, 0.2004, 0.208, 0.2115, 0.2103, 0.1918, 0.1964, 0.1964,  // drift at a slope of -1
0, 0.07824, 0.07098, 0.174, 0.2769, 0.1524, 0.1485, 0.1337,  // drift at a slope of 0
0, 0.0483, 0.1264, 0.08293, 0.2038, 0.1634, 0.134, 0.122,  // drift at a slope of 1/2
0, 0.05234, 0.03948, 0.05351, 0.07202, 0.05942, 0.1324, 0.053,  // drift at a slope of 1
0, 0.00454, 0.03824, 0.002667, 0.05807, 0.04362, 0.05308, 0.02606,  // drift at a slope of 2
0, 0.2133, 0.1955, 0.2277, 0.2631, 0.2039, 0.2342, 0.1995,  // drift at a slope of 3
0, -0.2397, -0.1486, 0.005196, -0.1642, -0.08999, -0.131, -0.004309,  // drift per rise of the slope
0, -0.2241, -0.08724, -0.08296, -0.2671, -0.08398, -0.198, -0.1142,  // drift per steep rise of the slope
0, -0.04969, -0.03484, -0.007176, 0.02604, -0.02028, -0.01698, -0.01517,  // drift per fall of the slope
0, 0.01363, 0.007198, 0.006251, 0.03581, 0.006042, -0.06605, -0.01353,  // drift along cores at once
0, 0.02267, 0.1174, 0.164, 0.3216, 0.08421, 0.09034, 0.1448,  // drift along cores at a slope of -1
0, 0.03035, -0.001898, -0.03754, 0.01887, 0.01909, -0.0003252, -0.00413,  // drift along cores at a slope of 0
0, -0.05203, -0.06404, -0.04695, -0.07886, -0.0499, -0.05817, -0.05399,  // drift along cores at a slope of 1/2
0, -0.02544, -0.02397, -0.0472, -0.08347, -0.06194, -0.1157, -0.05081,  // drift along cores at a slope of 1
0, -0.07486, -0.08884, -0.08481, -0.07848, -0.08724, -0.08891, -0.08522,  // drift along cores at a slope of 2
0, -0.01734, -0.0245, -0.01975, -0.0256, -0.0194, -0.01802, -0.01677,  // drift along cores at a slope of 3
0, -0.09791, -0.1441, -0.09426, -0.1322, -0.1131, -0.2709, -0.1688,  // drift along cores per rise of the slope
0, -0.4993, -0.5876, -0.5143, -0.5307, -0.5077, -0.5219, -0.5295,  // drift along cores per steep rise of the slope
0, 0.05978, 0.0643, 0.05665, 0.07018, 0.03246, 0.04908, 0.07399,  // drift along cores per fall of the slope
0, 0.09916, 0.09875, 0.1011, 0.103, 0.1001, 0.09993, 0.09916,  // drift after a step
0.5203, -0.9657, -0.8937, -0.386, -0.02907, -0.09773, 0.1052, 0.1766,  // log odds of the kind, given any law
-0.2278, -0.2547, 0.02929, 0.1087, -0.1514, 0.4081, 0.4871, 1.432,  // log odds of the kind, given a second term
-0.4915, 0.5979, 0.5139, 0.5722, 0.553, 1.085, 0.6757, 0.5114,  // log odds of the kind, given a third term
-0.4886, 0.406, 0.4381, 0.5322, 0.7313, 0.5213, 0.4739, 0.7301,  // log odds of the kind, given an event
-0.8303, 0.6085, 0.6374, 0.0654, 1.337, 0.6387, -0.3079, 1.019,  // log odds of the kind, given runs that were not repeated
0.188, -0.7143, -0.6434, -0.4128, -0.5504, -0.1502, -0.3297, 0.2075,  // log odds of the kind, given an uncommon factor
-1.926, -0.4576, -0.5256, -0.3746, -0.3655, -0.423, -0.1592, -0.7812,  // log odds of the kind, given a late term
-0.4293,  // log odds of x
-1.2,  // log odds of 1/x
-1.251,  // log odds of x^2
-1.571,  // log odds of x^3
-1.515,  // log odds of x log x
-1.324,  // log odds of log x
-1.321,  // log odds of x^(1/2)
-1.939,  // log odds of x^(3/2)
-2.667,  // log odds of x^(-1/2)
-3.041,  // log odds of x^4
-2.928,  // log odds of x^(-2/3)
-2.648,  // log odds of x^(2/3)
-1.981,  // log odds of x^(1/3)
-2.714,  // log odds of x^(4/3)
-2.196,  // log odds of x^(5/2)
-1.712,  // log odds of x^2 log x
-2.138,  // log odds of log^2 x
-3.752,  // log odds of log x / x
-1.928,  // log odds of 1/x^2
-3.201,  // log odds of another fraction
-2.899,  // log odds of another power with a logarithm
-4.787,  // log odds of another falling power
-4.909,  // log odds of a high power
-3.794,  // log odds of a free power
-1.358,  // log odds of an exponential with a whole base
-6.317,  // log odds of another exponential
-3.643,  // log odds of a plateau
-0.7574,  // log odds, along cores, of x
-0.586,  // log odds, along cores, of 1/x
-1.875,  // log odds, along cores, of x^2
-2.779,  // log odds, along cores, of x^3
-1.839,  // log odds, along cores, of x log x
-0.8389,  // log odds, along cores, of log x
-2.301,  // log odds, along cores, of x^(1/2)
-2.537,  // log odds, along cores, of x^(3/2)
-2.065,  // log odds, along cores, of x^(-1/2)
-2.636,  // log odds, along cores, of x^4
-2.12,  // log odds, along cores, of x^(-2/3)
-2.069,  // log odds, along cores, of x^(2/3)
-3.009,  // log odds, along cores, of x^(1/3)
-3.461,  // log odds, along cores, of x^(4/3)
-3.329,  // log odds, along cores, of x^(5/2)
-3.665,  // log odds, along cores, of x^2 log x
-2.174,  // log odds, along cores, of log^2 x
-1.454,  // log odds, along cores, of log x / x
-2.994,  // log odds, along cores, of 1/x^2
-3.649,  // log odds, along cores, of another fraction
-3.889,  // log odds, along cores, of another power with a logarithm
-6.068,  // log odds, along cores, of another falling power
-3.585,  // log odds, along cores, of a high power
-4.109,  // log odds, along cores, of a free power
-4.038,  // log odds, along cores, of an exponential with a whole base
-6.238,  // log odds, along cores, of another exponential
-4.354,  // log odds, along cores, of a plateau
-0.218,  // log odds of a term
-0.3511,  // log odds of a term after the second
0.2817,  // log odds of a constant
-1.677,  // log odds of a negative constant
-3.459,  // log odds of a negative term
-1.397,  // log odds of a term that is faint everywhere
0.232,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.5526,  // log odds of a parameter without effect
-0.1483,  // log odds of a factor in a further term
-0.2075,  // log odds of a further factor of one parameter
0.5074,  // log odds of a further factor in one term
0.1099,  // log odds of a term with all parameters
-3.197,  // log odds of a change of regime
-0.232,  // log odds of a term of an earlier regime
-0.8645,  // log odds of a short last regime
-1.519,  // log odds of a knee
-2.154,  // log odds of an outlier at the edge
-1.44,  // log odds of a large outlier
0.3924,  // log odds of a fast outlier
0.2302,  // log odds of a repeated outlier
-3.723,  // log odds of a step at the last value
-0.1392,  // log odds of a large step
-0.1831,  // log odds of a fast step
0.5331,  // temperature
-0.3207,  // temperature's power
-1.079,  // siblings' log affinity
0.8081,  // siblings' power for laws
1.008,  // siblings' power for kinds
1.129,  // widening
},
// The prior for several, of which one counts cores.
{
0.6283, 0.8364, 0.5076, 0.7217, 0.26, 0.5012, 1.252, 0.3641,  // variance of the noise that repetitions show
2.176e-07, 2.701e-07, 5.29e-06, 0.0002811, 0.0003244, 0.001461, 0.0001449, 0.0003234,  // variance of the noise of single runs
0.8287, 0.003196, 0.004947, 0.006608, 0.003671, 0.005404, 0.005543, 0.005386,  // variance of the noise that the residuals show
0.05749, 9.288, 4.145, 2.765, 2.085, 2.772, 3.379, 4.042,  // variance of rounding to the timer's ticks
0.0006413, 0.005692, 0.1083, 0.01454, 0.04945, 0.007592, 0.0104, 0.02218,  // variance of a spike
1.65e-07, 1.555e-06, 6.085e-06, 1.714e-05, 3.304e-05, 0.0008999, 0.0001558, 0.0009129,  // variance of jitter from point to point
1.234e-06, 3.695e-07, 3.466e-06, 2.027e-06, 6.69e-06, 0.006826, 0.0057, 0.0001601,  // variance of jitter at small values
0.0003228, 0.01409, 0.1115, 0.1136, 0.04432, 0.01001, 0.02727, 0.02557,  // variance of rough jitter
1.197e-08, 4.383e-06, 0.002468, 5.486e-05, 9.613e-05, 0.0003069, 0.0009852, 0.003237,  // variance of a wander that returns
3.65e-08, 9.759e-06, 1.767e-05, 4.95e-05, 0.0001158, 0.0008182, 0.000215, 0.1501,  // variance of a random walk
2.865e-09, 4.478e-08, 2.801e-05, 5.759e-05, 6.968e-05, 2.802e-05, 0.000615, 0.0002046,  // variance of a bend
4.927e-08, 3.078e-05, 0.009481, 0.0001455, 0.006847, 0.001734, 0.002543, 0.00957,  // variance of a wide bend
1.058e-08, 0.007566, 0.008153, 0.005472, 0.1354, 0.007954, 0.02399, 36.43,  // variance of a slope
5.032e-08, 0.0002261, 0.0001137, 0.000321, 0.09139, 0.0363, 0.006366, 0.01183,  // variance of a bend at small values
4.717e-08, 8.361e-06, 1.75e-05, 8.145e-07, 5.009e-05, 0.0002883, 0.001938, 0.001318,  // variance of a walk at small values
2.004e-05, 0.004688, 0.03406, 0.00151, 0.01482, 0.0136, 0.01549, 0.006302,  // variance of a rough wander
1.721e-05, 0.005726, 0.003027, 0.008549, 0.01774, 0.004317, 0.007585, 0.005797,  // variance of a rough bend
8.802e-05, 0.002173, 0.006339, 0.007261, 0.0002435, 0.006685, 0.004481, 0.003475,  // variance of a rough walk
8.946e-06, 0.02046, 0.004122, 0.3339, 0.02133, 0.0114, 0.03443, 0.005255,  // variance of a rough walk of the slope
2.612e-08, 6.414e-06, 7.14e-07, 1.468e-05, 0.002106, 6.831e-05, 0.006971, 0.02393,  // variance of a local wander
2.516e-08, 7.234e-07, 6.383e-06, 7.789e-06, 2.481e-05, 0.0005168, 0.0001726, 0.002118,  // variance of a local walk
1.669e-07, 9.54e-06, 1.07e-05, 9.156e-06, 7.231e-05, 0.000152, 0.0001607, 0.0006528,  // variance of a local bend
2.417e-08, 1.369e-07, 2.227e-06, 3.391e-06, 1.249e-06, 4.347e-06, 0.0003672, 2.39e-05,  // variance of a local wide bend
4.811e-08, 4.38e-06, 1.342e-05, 4.97e-06, 8.727e-06, 2.851e-05, 0.0001795, 0.0002251,  // variance of a local slope
1.063e-07, 1.825e-07, 7.312e-07, 5.05e-06, 4.63e-05, 6.473e-06, 0.00171, 0.001108,  // variance of a local bend at small values
9.121e-09, 3.319e-07, 1.336e-06, 3.854e-06, 1.537e-05, 1.631e-05, 0.000476, 0.0005603,  // variance of a local walk at small values
0.0001346, 0.01142, 0.2425, 0.01115, 0.0171, 0.01937, 0.02779, 0.00366,  // variance of a local rough wander
1.011e-05, 0.0125, 0.0007842, 0.0009735, 0.0006967, 0.0008021, 0.001032, 0.001135,  // variance of a local rough bend
5.538e-05, 0.0006403, 0.0004472, 0.002711, 0.002871, 0.001982, 0.0016, 0.005651,  // variance of a local rough walk
1.015e-05, 0.0001336, 0.000125, 0.0001332, 7.891e-05, 0.001922, 0.0001091, 0.003803,  // variance of a local rough walk of the slope
1.174e-07, 5.837e-07, 1.127e-07, 8.485e-06, 7.915e-06, 7.368e-06, 0.0002173, 8.177e-05,  // variance of a walk of one line
3.768e-08, 9.903e-08, 5.239e-06, 1.567e-06, 4.2e-06, 5.06e-05, 1.61e-05, 0.0007379,  // variance of a slope of one line
5.807e-05, 0.001368, 0.003627, 0.002053, 0.001259, 0.0003074, 0.003064, 0.00116,  // variance of a rough wander of one line
9.231e-06, 4.17e-05, 0.0001757, 0.000115, 5.14e-05, 0.0002286, 0.0002421, 2.632e-05,  // variance of a rough bend of one line
4.859e-07, 5.526e-05, 0.001196, 0.0003599, 0.0001688, 0.04405, 0.05242, 0.02486,  // variance of a bend in the work
1.513e-07, 1.322e-05, 1.728e-05, 0.0001235, 0.0005203, 0.004997, 0.01064, 0.04222,  // variance of a wander in the work
5.613e-08, 0.0002247, 0.01938, 0.001716, 0.01007, 0.1654, 0.1191, 0.52,  // variance of a bend in the level
15.42, 12.17, 10.65, 8.447, 4.014, 2.663, 2.211, 2.937,  // variance of a coefficient's logarithm
0.7093, 1.022, 0.998, 0.9951, 0.9566, 0.9996, 0.9997, 0.9698,  // variance of a free number
5.391e-06, 0.0004164, 0.04585, 0.3035, 0.2029, 1.05, 1.048, 44.62,  // variance of the overlap of terms
0.6319, 1.484, 1.359, 1.442, 1.409, 1.382, 1.406, 1.241,  // variance of a jump
5.962e-08, 1.022e-05, 2.526e-06, 0.0004985, 5.072e-05, 0.0001761, 6.007e-05, 0.001502,  // beyond the data, variance of a walk
4.197e-08, 1.283e-06, 6.97e-05, 0.0005371, 0.0003516, 0.0006472, 0.02294, 0.0126,  // beyond the data, variance of a slope
1.644e-08, 1.319e-05, 1.91e-05, 1.586e-05, 0.00206, 0.001935, 0.004937, 0.002016,  // beyond the data, variance of a slope, where the law is steep
3.409e-08, 0.0002772, 0.0007878, 0.001793, 0.0386, 0.03756, 0.1214, 0.1091,  // beyond the data, variance of a slope, where it is flat
1.488e-07, 0.008776, 0.002584, 0.1509, 0.1008, 0.0302, 0.03988, 5.625,  // beyond the data, variance of a slope, where it bends up
2.073e-08, 1.081e-05, 6.786e-06, 2.798e-05, 0.002187, 0.004633, 0.01249, 0.005713,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.315e-05, 3.865e-06, 7.205e-05, 0.000306, 0.0002027, 0.006774, 0.004492,  // beyond the data, variance of a walk below the data
1.231e-07, 1.258e-06, 9.873e-06, 7.723e-05, 2.977e-05, 0.0005267, 0.0001019, 0.001979,  // beyond the cores, variance of a walk
3.06e-08, 8.138e-05, 1.13e-05, 2.646e-05, 0.002554, 0.001719, 0.0009218, 0.01084,  // beyond the cores, variance of a slope
3.862e-08, 0.01711, 0.04926, 0.3757, 0.006714, 0.4884, 2.876, 0.404,  // beyond the cores, variance of a slope, where the law is steep
3.306e-08, 8.278e-07, 1.571e-05, 0.0001179, 3.739e-05, 3.087e-05, 0.001716, 0.0002817,  // beyond the cores, variance of a slope, where it is flat
2.55e-07, 0.006593, 0.0002253, 0.7994, 0.1351, 0.2213, 0.001738, 0.1772,  // beyond the cores, variance of a slope, where it bends up
8.132e-08, 8.29e-06, 0.0005784, 9.851e-06, 0.0003342, 0.003321, 0.01204, 0.01825,  // beyond the cores, variance of a slope, after an event
5.09e-07, 3.04e-06, 3.193e-05, 4.7e-05, 0.0006634, 0.0002821, 0.0002687, 0.02089,  // beyond the cores, variance of a walk below the data
6.615, 1.949, 2.091, 1.594, 2.553, 1.528, 3.76, 3.463,  // degrees of freedom
0.4746, 0.6103, 0.2654, 0.9853, 0.3025, 0.4254, 0.5152, 1.01,  // inflation
1.009, 1.07, 1.046, 1.292, 1.078, 1.074, 1.081, 1.362,  // skew
0, -0.02676, -0.03863, -0.06782, 0.0001524, -0.01277, 0.06227, -0.01724,  // drift at once
0, 0.1841, 0.1913, 0.1944, 0.1934, 0.1766, 0.1801, 0.1802,  // drift at a slope of -1
0, 0.1109, 0.09817, 0.2081, 0.3038, 0.1838, 0.178, 0.1625,  // drift at a slope of 0
0, 0.05034, 0.1289, 0.08286, 0.2028, 0.1614, 0.1328, 0.1207,  // drift at a slope of 1/2
0, -0.001425, -0.01567, -0.002091, 0.006653, 0.005993, 0.07878, 0.0006443,  // drift at a slope of 1
0, 0.008204, 0.04229, 0.006935, 0.06351, 0.04945, 0.05717, 0.02953,  // drift at a slope of 2
0, 0.2343, 0.2156, 0.248, 0.2856, 0.2232, 0.2541, 0.2194,  // drift at a slope of 3
0, -0.2997, -0.2374, -0.07994, -0.2439, -0.1832, -0.213, -0.08827,  // drift per rise of the slope
0, -0.1654, -0.03443, -0.02932, -0.2091, -0.03593, -0.1453, -0.06285,  // drift per steep rise of the slope
0, -0.04665, -0.0284, -0.0005602, 0.0339, -0.01525, -0.0118, -0.01024,  // drift per fall of the slope
0, 0.004723, 0.003945, 0.0006415, 0.03147, 0.00104, -0.07449, -0.02016,  // drift along cores at once
0, 0.06522, 0.1622, 0.2061, 0.37, 0.1293, 0.1354, 0.1893,  // drift along cores at a slope of -1
0, 0.04314, 0.01287, -0.01828, 0.03384, 0.0338, 0.01257, 0.01022,  // drift along cores at a slope of 0
0, -0.04769, -0.06012, -0.04358, -0.07468, -0.0456, -0.05497, -0.05055,  // drift along cores at a slope of 1/2
0, -0.04636, -0.04499, -0.06951, -0.1078, -0.08536, -0.1396, -0.07376,  // drift along cores at a slope of 1
0, -0.0772, -0.09194, -0.08764, -0.08086, -0.09038, -0.09206, -0.08822,  // drift along cores at a slope of 2
0, -0.02021, -0.02751, -0.02261, -0.02853, -0.02229, -0.02089, -0.01966,  // drift along cores at a slope of 3
0, -0.1351, -0.1883, -0.13, -0.173, -0.1522, -0.3139, -0.2103,  // drift along cores per rise of the slope
0, -0.5415, -0.6352, -0.5555, -0.5734, -0.5507, -0.566, -0.5724,  // drift along cores per steep rise of the slope
0, 0.04375, 0.04632, 0.03915, 0.05304, 0.01593, 0.03181, 0.0572,  // drift along cores per fall of the slope
0, 0.09916, 0.09875, 0.1011, 0.103, 0.1001, 0.09993, 0.09916,  // drift after a step
0.5124, -1.026, -0.8836, -0.3855, 0.008642, -0.1305, 0.1289, 0.163,  // log odds of the kind, given any law
-0.135, -0.09114, 0.27, 0.3286, 0.07646, 0.5904, 0.7141, 1.624,  // log odds of the kind, given a second term
-0.5584, 0.6326, 0.5764, 0.6579, 0.6207, 1.115, 0.744, 0.5642,  // log odds of the kind, given a third term
-0.5436, 0.455, 0.4892, 0.593, 0.7786, 0.5722, 0.5246, 0.78,  // log odds of the kind, given an event
-0.819, 0.5398, 0.6323, 0.08442, 1.329, 0.5977, -0.326, 1.006,  // log odds of the kind, given runs that were not repeated
0.1217, -0.5498, -0.4719, -0.2235, -0.3602, 0.01009, -0.1336, 0.3826,  // log odds of the kind, given an uncommon factor
-1.971, -0.3977, -0.4651, -0.2871, -0.2977, -0.357, -0.094, -0.7174,  // log odds of the kind, given a late term
-0.4366,  // log odds of x
-1.164,  // log odds of 1/x
-1.414,  // log odds of x^2
-1.389,  // log odds of x^3
-1.177,  // log odds of x log x
-1.389,  // log odds of log x
-1.499,  // log odds of x^(1/2)
-1.839,  // log odds of x^(3/2)
-2.66,  // log odds of x^(-1/2)
-3.045,  // log odds of x^4
-2.914,  // log odds of x^(-2/3)
-2.662,  // log odds of x^(2/3)
-1.984,  // log odds of x^(1/3)
-2.789,  // log odds of x^(4/3)
-2.162,  // log odds of x^(5/2)
-1.866,  // log odds of x^2 log x
-2.159,  // log odds of log^2 x
-3.754,  // log odds of log x / x
-1.916,  // log odds of 1/x^2
-2.99,  // log odds of another fraction
-3.025,  // log odds of another power with a logarithm
-4.825,  // log odds of another falling power
-4.913,  // log odds of a high power
-3.804,  // log odds of a free power
-1.34,  // log odds of an exponential with a whole base
-6.315,  // log odds of another exponential
-3.582,  // log odds of a plateau
-0.6109,  // log odds, along cores, of x
-0.7969,  // log odds, along cores, of 1/x
-1.86,  // log odds, along cores, of x^2
-2.741,  // log odds, along cores, of x^3
-1.967,  // log odds, along cores, of x log x
-0.6893,  // log odds, along cores, of log x
-2.221,  // log odds, along cores, of x^(1/2)
-2.468,  // log odds, along cores, of x^(3/2)
-2.016,  // log odds, along cores, of x^(-1/2)
-2.636,  // log odds, along cores, of x^4
-2.315,  // log odds, along cores, of x^(-2/3)
-2.066,  // log odds, along cores, of x^(2/3)
-3.002,  // log odds, along cores, of x^(1/3)
-3.457,  // log odds, along cores, of x^(4/3)
-3.302,  // log odds, along cores, of x^(5/2)
-3.626,  // log odds, along cores, of x^2 log x
-2.131,  // log odds, along cores, of log^2 x
-1.518,  // log odds, along cores, of log x / x
-2.865,  // log odds, along cores, of 1/x^2
-3.737,  // log odds, along cores, of another fraction
-3.891,  // log odds, along cores, of another power with a logarithm
-6.104,  // log odds, along cores, of another falling power
-3.585,  // log odds, along cores, of a high power
-4.092,  // log odds, along cores, of a free power
-4.038,  // log odds, along cores, of an exponential with a whole base
-6.233,  // log odds, along cores, of another exponential
-4.358,  // log odds, along cores, of a plateau
0.1901,  // log odds of a term
-0.5526,  // log odds of a term after the second
0.2465,  // log odds of a constant
-1.575,  // log odds of a negative constant
-3.387,  // log odds of a negative term
-1.464,  // log odds of a term that is faint everywhere
0.3192,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.8029,  // log odds of a parameter without effect
-0.2863,  // log odds of a factor in a further term
-0.3383,  // log odds of a further factor of one parameter
0.008038,  // log odds of a further factor in one term
0.1104,  // log odds of a term with all parameters
-3.21,  // log odds of a change of regime
-0.276,  // log odds of a term of an earlier regime
-0.8593,  // log odds of a short last regime
-1.607,  // log odds of a knee
-2.167,  // log odds of an outlier at the edge
-1.439,  // log odds of a large outlier
0.3929,  // log odds of a fast outlier
0.2302,  // log odds of a repeated outlier
-3.723,  // log odds of a step at the last value
-0.1392,  // log odds of a large step
-0.1831,  // log odds of a fast step
0.5061,  // temperature
-0.2717,  // temperature's power
-1.268,  // siblings' log affinity
0.7747,  // siblings' power for laws
1.014,  // siblings' power for kinds
1.129,  // widening
},
// The prior for memory.
{
0.7364, 1.076, 0.6404, 0.8955, 0.3272, 0.6299, 1.593, 0.4564,  // variance of the noise that repetitions show
2.2e-07, 2.991e-07, 5.888e-06, 0.0003283, 0.0003652, 0.001616, 0.0001607, 0.0003587,  // variance of the noise of single runs
0.414, 0.003389, 0.005258, 0.007038, 0.003883, 0.005658, 0.0058, 0.005628,  // variance of the noise that the residuals show
0.05418, 9.084, 4.134, 2.687, 2.034, 2.708, 3.315, 3.956,  // variance of rounding to the timer's ticks
0.0006611, 0.006615, 0.128, 0.01733, 0.0528, 0.008889, 0.01213, 0.02587,  // variance of a spike
1.667e-07, 1.425e-06, 5.662e-06, 1.594e-05, 3.045e-05, 0.0008326, 0.0001438, 0.0008413,  // variance of jitter from point to point
1.258e-06, 7.045e-07, 6.483e-06, 3.979e-06, 1.301e-05, 0.01356, 0.01199, 0.0002991,  // variance of jitter at small values
0.0003307, 0.01847, 0.1438, 0.1423, 0.06275, 0.01314, 0.03579, 0.03342,  // variance of rough jitter
1.204e-08, 4.351e-06, 0.002531, 5.59e-05, 9.491e-05, 0.0003072, 0.0009859, 0.003245,  // variance of a wander that returns
3.714e-08, 1.13e-05, 2.055e-05, 5.781e-05, 0.0001342, 0.0009543, 0.0002501, 0.1838,  // variance of a random walk
2.867e-09, 4.639e-08, 2.901e-05, 5.973e-05, 7.216e-05, 2.903e-05, 0.0006374, 0.000212,  // variance of a bend
5.121e-08, 2.805e-05, 0.008844, 0.000133, 0.006074, 0.001579, 0.00233, 0.008729,  // variance of a wide bend
1.073e-08, 0.001477, 0.001741, 0.00121, 0.02181, 0.001579, 0.004877, 7.138,  // variance of a slope
5.202e-08, 0.0001413, 7.086e-05, 0.0002022, 0.05217, 0.0225, 0.004012, 0.007371,  // variance of a bend at small values
4.863e-08, 8.598e-06, 1.805e-05, 8.417e-07, 5.174e-05, 0.0002978, 0.002017, 0.001366,  // variance of a walk at small values
2.008e-05, 0.005118, 0.03683, 0.001649, 0.0162, 0.01496, 0.01703, 0.006904,  // variance of a rough wander
1.719e-05, 0.00716, 0.003845, 0.01051, 0.02253, 0.005393, 0.009467, 0.007308,  // variance of a rough bend
8.951e-05, 0.002536, 0.007454, 0.008475, 0.0002854, 0.007845, 0.005251, 0.004072,  // variance of a rough walk
9.109e-06, 0.01452, 0.003014, 0.2452, 0.01417, 0.007973, 0.02394, 0.003693,  // variance of a rough walk of the slope
2.639e-08, 4.746e-06, 5.296e-07, 1.123e-05, 0.001512, 5.067e-05, 0.005171, 0.01747,  // variance of a local wander
2.546e-08, 7.738e-07, 6.829e-06, 8.437e-06, 2.655e-05, 0.0005532, 0.0001846, 0.002267,  // variance of a local walk
1.76e-07, 1.011e-05, 1.137e-05, 9.814e-06, 7.679e-05, 0.0001614, 0.0001706, 0.0006932,  // variance of a local bend
2.707e-08, 1.702e-07, 2.766e-06, 4.375e-06, 1.553e-06, 5.406e-06, 0.000458, 2.972e-05,  // variance of a local wide bend
5.138e-08, 4.672e-06, 1.428e-05, 5.36e-06, 9.291e-06, 3.039e-05, 0.0001914, 0.0002401,  // variance of a local slope
1.146e-07, 2.005e-07, 8.027e-07, 5.611e-06, 5.072e-05, 7.111e-06, 0.001892, 0.001229,  // variance of a local bend at small values
9.154e-09, 3.596e-07, 1.448e-06, 4.252e-06, 1.664e-05, 1.768e-05, 0.0005168, 0.0006092,  // variance of a local walk at small values
0.0001393, 0.01838, 0.4008, 0.01846, 0.0284, 0.03178, 0.0456, 0.005966,  // variance of a local rough wander
1.057e-05, 0.01507, 0.0009437, 0.001253, 0.0008433, 0.0009653, 0.001242, 0.001362,  // variance of a local rough bend
5.638e-05, 0.0007408, 0.0005173, 0.003164, 0.003347, 0.002302, 0.001857, 0.006551,  // variance of a local rough walk
1.155e-05, 0.0001836, 0.000171, 0.0001829, 0.0001098, 0.002654, 0.0001497, 0.005182,  // variance of a local rough walk of the slope
1.243e-07, 6.992e-07, 1.352e-07, 1.065e-05, 9.535e-06, 8.838e-06, 0.0002606, 9.808e-05,  // variance of a walk of one line
3.925e-08, 1.095e-07, 5.713e-06, 1.759e-06, 4.702e-06, 5.6e-05, 1.78e-05, 0.0008186,  // variance of a slope of one line
6.056e-05, 0.001607, 0.004349, 0.002462, 0.001497, 0.0003633, 0.003621, 0.001368,  // variance of a rough wander of one line
1.073e-05, 5.835e-05, 0.0002469, 0.0001673, 7.237e-05, 0.0003199, 0.0003388, 3.679e-05,  // variance of a rough bend of one line
5.005e-07, 3.811e-05, 0.0008045, 0.0002587, 0.0001153, 0.02887, 0.03715, 0.01704,  // variance of a bend in the work
1.538e-07, 1.275e-05, 1.666e-05, 0.0001225, 0.0004935, 0.004758, 0.01023, 0.04073,  // variance of a wander in the work
5.648e-08, 0.0001641, 0.01424, 0.001259, 0.007197, 0.1211, 0.09432, 0.3842,  // variance of a bend in the level
9.899, 13.65, 12.16, 9.932, 4.786, 3.002, 2.638, 3.351,  // variance of a coefficient's logarithm
0.7069, 1.02, 0.9959, 0.99, 0.9546, 0.9976, 0.9975, 0.9677,  // variance of a free number
5.413e-06, 0.0002737, 0.029, 0.1957, 0.1307, 0.6833, 0.6914, 29.39,  // variance of the overlap of terms
0.6374, 1.491, 1.365, 1.448, 1.414, 1.388, 1.411, 1.246,  // variance of a jump
6.014e-08, 1.077e-05, 2.663e-06, 0.0005245, 5.331e-05, 0.000186, 6.332e-05, 0.001583,  // beyond the data, variance of a walk
4.25e-08, 1.18e-06, 6.418e-05, 0.0004913, 0.0003197, 0.0006005, 0.02087, 0.0116,  // beyond the data, variance of a slope
1.643e-08, 1.152e-05, 1.668e-05, 1.385e-05, 0.001777, 0.001686, 0.004294, 0.001761,  // beyond the data, variance of a slope, where the law is steep
3.442e-08, 0.0002143, 0.00061, 0.001344, 0.0298, 0.02975, 0.09714, 0.0856,  // beyond the data, variance of a slope, where it is flat
1.472e-07, 0.006553, 0.00197, 0.1113, 0.07546, 0.02312, 0.03044, 4.373,  // beyond the data, variance of a slope, where it bends up
2.071e-08, 1.085e-05, 6.813e-06, 2.808e-05, 0.002196, 0.004648, 0.01254, 0.005735,  // beyond the data, variance of a slope, after an event
1.961e-08, 1.313e-05, 3.86e-06, 7.196e-05, 0.0003057, 0.0002024, 0.006764, 0.004486,  // beyond the data, variance of a walk below the data
1.257e-07, 1.241e-06, 9.747e-06, 7.626e-05, 2.937e-05, 0.0005146, 0.0001004, 0.001951,  // beyond the cores, variance of a walk
3.112e-08, 9.001e-05, 1.244e-05, 2.911e-05, 0.002819, 0.001839, 0.001009, 0.0119,  // beyond the cores, variance of a slope
3.881e-08, 0.008516, 0.02342, 0.1739, 0.003354, 0.2317, 1.331, 0.2028,  // beyond the cores, variance of a slope, where the law is steep
3.352e-08, 8.587e-07, 1.631e-05, 0.0001228, 3.88e-05, 3.202e-05, 0.001768, 0.0002922,  // beyond the cores, variance of a slope, where it is flat
2.6e-07, 0.006883, 0.0002352, 0.8063, 0.1426, 0.2334, 0.001816, 0.185,  // beyond the cores, variance of a slope, where it bends up
8.132e-08, 8.255e-06, 0.000576, 9.81e-06, 0.0003329, 0.003307, 0.01199, 0.01817,  // beyond the cores, variance of a slope, after an event
5.09e-07, 3.02e-06, 3.172e-05, 4.67e-05, 0.0006576, 0.0002802, 0.0002669, 0.02076,  // beyond the cores, variance of a walk below the data
5.168, 1.733, 1.886, 1.426, 2.203, 1.36, 3.37, 3.078,  // degrees of freedom
0.5088, 0.5606, 0.2479, 0.8917, 0.2776, 0.3868, 0.4676, 0.9267,  // inflation
1.017, 1.128, 1.097, 1.366, 1.15, 1.14, 1.156, 1.443,  // skew
0, -0.02454, -0.0358, -0.06322, 0.006311, -0.01177, 0.06402, -0.0153,  // drift at once
0, 0.1849, 0.1923, 0.1953, 0.1943, 0.1775, 0.181, 0.181,  // drift at a slope of -1
0, 0.06823, 0.05674, 0.1628, 0.2598, 0.1393, 0.1349, 0.1199,  // drift at a slope of 0
0, 0.03459, 0.1117, 0.06626, 0.1849, 0.1451, 0.1166, 0.1045,  // drift at a slope of 1/2
0, 0.01161, -0.0002266, 0.01318, 0.02284, 0.01845, 0.09132, 0.01299,  // drift at a slope of 1
0, 0.02731, 0.06291, 0.02757, 0.08705, 0.07004, 0.07747, 0.0496,  // drift at a slope of 2
0, 0.2173, 0.1992, 0.2318, 0.2672, 0.2077, 0.2379, 0.2031,  // drift at a slope of 3
0, -0.2542, -0.1849, -0.02687, -0.1908, -0.1268, -0.1588, -0.03633,  // drift per rise of the slope
0, -0.1749, -0.04161, -0.03718, -0.215, -0.03937, -0.1499, -0.06888,  // drift per steep rise of the slope
0, -0.04951, -0.03113, -0.005268, 0.02966, -0.01911, -0.01572, -0.01408,  // drift per fall of the slope
0, 0.009244, 0.002471, 0.002067, 0.03187, 0.001845, -0.07035, -0.0178,  // drift along cores at once
0, 0.02269, 0.1175, 0.164, 0.3217, 0.08426, 0.09038, 0.1449,  // drift along cores at a slope of -1
0, 0.03207, -0.0005378, -0.03558, 0.02118, 0.02115, 0.001735, -0.002184,  // drift along cores at a slope of 0
0, -0.05171, -0.06378, -0.0466, -0.0786, -0.04962, -0.05797, -0.05367,  // drift along cores at a slope of 1/2
0, -0.02494, -0.02342, -0.04672, -0.08296, -0.0615, -0.1153, -0.05035,  // drift along cores at a slope of 1
0, -0.07476, -0.08874, -0.08472, -0.07839, -0.08714, -0.08881, -0.08512,  // drift along cores at a slope of 2
0, -0.01654, -0.02372, -0.01905, -0.02482, -0.01861, -0.01723, -0.01599,  // drift along cores at a slope of 3
0, -0.09906, -0.1457, -0.09642, -0.134, -0.1147, -0.2729, -0.1703,  // drift along cores per rise of the slope
0, -0.4989, -0.5875, -0.5148, -0.5308, -0.5076, -0.522, -0.5293,  // drift along cores per steep rise of the slope
0, 0.05998, 0.06449, 0.05689, 0.07039, 0.03264, 0.04926, 0.07417,  // drift along cores per fall of the slope
0, 0.09919, 0.09878, 0.1011, 0.103, 0.1001, 0.09996, 0.09919,  // drift after a step
0.7622, -1.223, -1.101, -0.6237, -0.2454, -0.3269, -0.1235, -0.03412,  // log odds of the kind, given any law
0.1474, -0.3754, -0.05984, -0.01415, -0.2456, 0.2969, 0.3747, 1.333,  // log odds of the kind, given a second term
-0.5663, 0.5286, 0.4581, 0.5222, 0.5065, 1.022, 0.6247, 0.462,  // log odds of the kind, given a third term
-0.4992, 0.3635, 0.3988, 0.4916, 0.6859, 0.4811, 0.4349, 0.691,  // log odds of the kind, given an event
-0.7895, 0.5292, 0.602, 0.03307, 1.291, 0.5915, -0.36, 0.9787,  // log odds of the kind, given runs that were not repeated
0.4004, -0.6451, -0.5665, -0.3308, -0.4689, -0.08308, -0.2497, 0.2833,  // log odds of the kind, given an uncommon factor
-1.895, -0.5199, -0.5842, -0.432, -0.4255, -0.4827, -0.2205, -0.8411,  // log odds of the kind, given a late term
-0.5751,  // log odds of x
-1.147,  // log odds of 1/x
-1.091,  // log odds of x^2
-1.468,  // log odds of x^3
-1.189,  // log odds of x log x
-1.296,  // log odds of log x
-1.383,  // log odds of x^(1/2)
-2.007,  // log odds of x^(3/2)
-2.67,  // log odds of x^(-1/2)
-3.034,  // log odds of x^4
-2.92,  // log odds of x^(-2/3)
-2.72,  // log odds of x^(2/3)
-2.033,  // log odds of x^(1/3)
-2.815,  // log odds of x^(4/3)
-2.102,  // log odds of x^(5/2)
-1.632,  // log odds of x^2 log x
-2.104,  // log odds of log^2 x
-3.771,  // log odds of log x / x
-1.923,  // log odds of 1/x^2
-3.242,  // log odds of another fraction
-3.151,  // log odds of another power with a logarithm
-4.818,  // log odds of another falling power
-4.91,  // log odds of a high power
-3.746,  // log odds of a free power
-1.336,  // log odds of an exponential with a whole base
-6.315,  // log odds of another exponential
-3.591,  // log odds of a plateau
-0.8428,  // log odds, along cores, of x
-0.5868,  // log odds, along cores, of 1/x
-1.836,  // log odds, along cores, of x^2
-2.772,  // log odds, along cores, of x^3
-1.807,  // log odds, along cores, of x log x
-0.8574,  // log odds, along cores, of log x
-2.27,  // log odds, along cores, of x^(1/2)
-2.494,  // log odds, along cores, of x^(3/2)
-2.069,  // log odds, along cores, of x^(-1/2)
-2.626,  // log odds, along cores, of x^4
-2.125,  // log odds, along cores, of x^(-2/3)
-2.055,  // log odds, along cores, of x^(2/3)
-2.974,  // log odds, along cores, of x^(1/3)
-3.462,  // log odds, along cores, of x^(4/3)
-3.325,  // log odds, along cores, of x^(5/2)
-3.661,  // log odds, along cores, of x^2 log x
-2.195,  // log odds, along cores, of log^2 x
-1.453,  // log odds, along cores, of log x / x
-2.996,  // log odds, along cores, of 1/x^2
-3.654,  // log odds, along cores, of another fraction
-3.927,  // log odds, along cores, of another power with a logarithm
-6.068,  // log odds, along cores, of another falling power
-3.585,  // log odds, along cores, of a high power
-4.112,  // log odds, along cores, of a free power
-4.038,  // log odds, along cores, of an exponential with a whole base
-6.238,  // log odds, along cores, of another exponential
-4.355,  // log odds, along cores, of a plateau
-0.01058,  // log odds of a term
-0.7338,  // log odds of a term after the second
-0.02785,  // log odds of a constant
-1.669,  // log odds of a negative constant
-3.398,  // log odds of a negative term
-1.576,  // log odds of a term that is faint everywhere
0.1846,  // log odds of a term that shows at the largest value alone
0,  // log odds of a user's term
-0.7323,  // log odds of a parameter without effect
-0.2659,  // log odds of a factor in a further term
-0.1829,  // log odds of a further factor of one parameter
0.1672,  // log odds of a further factor in one term
0.04741,  // log odds of a term with all parameters
-3.225,  // log odds of a change of regime
-0.2988,  // log odds of a term of an earlier regime
-0.8738,  // log odds of a short last regime
-1.633,  // log odds of a knee
-2.17,  // log odds of an outlier at the edge
-1.436,  // log odds of a large outlier
0.3929,  // log odds of a fast outlier
0.2263,  // log odds of a repeated outlier
-3.74,  // log odds of a step at the last value
-0.1499,  // log odds of a large step
-0.1831,  // log odds of a fast step
0.5947,  // temperature
-0.2808,  // temperature's power
-1.138,  // siblings' log affinity
0.7977,  // siblings' power for laws
0.9971,  // siblings' power for kinds
1.129,  // widening
},
}},
{0.100, 0.234, 0.180, 0.418, 0.068},  // the odds of each likeness of two machines
