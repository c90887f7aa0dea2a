/* Sample means, and the few distributions that confidence intervals and tests need. */
#ifndef BASE_STATISTICS_H
#define BASE_STATISTICS_H

/* Sums over values so far; {0} is empty. */
struct tally {
    double count, mean, squares; /* of the distances from the mean */
    double least, most;
};

void tally_add(struct tally *tally, double value);

/* NaN from fewer than two values. */
double tally_variance(const struct tally *tally);

/* Half the width of Student's 95 % interval for the mean of at least two values. */
double tally_margin(const struct tally *tally);

/* A standard normal value lies above these with a chance of 2.5 % and of 0.1 %. */
#define NORMAL_975 1.959963984540054
#define NORMAL_999 3.090232306167814

double normal_cdf(double z);

/* The chance of so large a chi-square, or a larger one. */
double chi_square_tail(double chi_square, double freedom);

/* The chance of at most so many hits. */
double binomial_cdf(unsigned hits, unsigned trials, double chance);

/* The t that is exceeded with a chance of 1 - `level`, which is below a half. */
double student_quantile(double level, double freedom);

#endif
