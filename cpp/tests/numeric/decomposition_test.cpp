#include "numeric/cholesky.hpp"
#include "numeric/k_means.hpp"
#include "numeric/principal_components.hpp"
#include "numeric/product.hpp"
#include "numeric/symmetric_eigen.hpp"
#include "tests/support/fixture.hpp"

namespace gw::test {
namespace {

void expect_whole_decomposition(const Floats& matrix) {
  const SymmetricEigen eigen(matrix);
  const Floats vectors = eigen.leading_vectors(matrix.rows());
  const Floats scaled = eigen.values().cast<float>().asDiagonal() * vectors;
  EXPECT_TRUE(gram(vectors).isIdentity(1e-4));
  EXPECT_LE((product(transpose(vectors), scaled) - matrix).norm(), 1e-5 * matrix.norm());
}

}  // namespace

TEST(SymmetricEigen, ValuesAgreeWithScipy) {
  const Fixture scipy("linear_algebra");
  const SymmetricEigen eigen(gram(scipy.floats("x")));
  EXPECT_LT(largest_difference(eigen.values().transpose(), scipy.matrix("eigenvalues")), 1e-3);
  EXPECT_EQ(eigen.rank(), 21);
}

TEST(Cholesky, InverseAgreesWithScipy) {
  const Fixture scipy("linear_algebra");
  const Floats square = gram(transpose(scipy.floats("other"))) - Floats::Identity(5, 5);
  EXPECT_LT(
      largest_difference(Cholesky(square, 1).inverse().cast<double>(), scipy.matrix("inverse")),
      1e-6);
}

TEST(Cholesky, SolvesAndInvertsMatricesOfEverySize) {
  for (const int size : {1, 7, 96, 97, 403}) {
    SCOPED_TRACE(size);
    const Floats square = gram(random_floats(size, 60));
    const Floats ridged = square + 3 * Floats::Identity(size, size);
    const Floats columns = random_floats(size, 13, 2);
    const Cholesky factored(square, 3);
    EXPECT_TRUE(product(ridged, factored.solve(columns)).isApprox(columns, 1e-4));
    EXPECT_TRUE(product(ridged, factored.inverse()).isIdentity(1e-3));
  }
}

TEST(Cholesky, StaysFiniteWhereTheRidgeIsNearTheRounding) {
  EXPECT_TRUE(Cholesky(Floats::Ones(500, 500), 1e-4F).inverse().allFinite());
}

TEST(SymmetricEigen, RebuildsMatricesOfEverySize) {
  for (const int size : {1, 2, 5, 33, 130, 803}) {
    SCOPED_TRACE(size);
    expect_whole_decomposition(gram(random_floats(size, 90)));
  }
}

TEST(SymmetricEigen, SeparatesRepeatedEigenvalues) {
  expect_whole_decomposition(Floats::Identity(40, 40));
  expect_whole_decomposition(Floats::Ones(40, 40));
  expect_whole_decomposition(Floats::Zero(7, 7));
}

TEST(PrincipalComponents, AgreeWithScikitLearn) {
  const Fixture sklearn("linear_algebra");
  const Floats x = sklearn.floats("x");
  const Components found = principal_components(View(x).centred());
  EXPECT_LT(
      largest_difference(found.loadings.cwiseAbs().cast<double>(), sklearn.matrix("loadings")),
      1e-4);
  EXPECT_LT(
      largest_difference(found.shares.head(found.count()).transpose(), sklearn.matrix("shares")),
      1e-5);
  EXPECT_TRUE(found.scores.isApprox(product(found.loadings, View(x).centred()), 1e-4));
}

TEST(PrincipalComponents, SubspaceIterationFindsTheExactSubspace) {
  Floats factors = random_floats(400, 150, 1);
  for (int k = 0; k < 150; ++k) factors.col(k) /= std::pow(k + 1.0F, 0.7F);
  const Floats x = product(factors, random_floats(150, 500, 2));
  const Components exact = principal_components(x);
  const Components iterated = principal_components(x, {.exact_up_to = 100});
  ASSERT_EQ(iterated.count(), exact.count());
  EXPECT_LT(iterated.shares.size(), exact.shares.size());
  EXPECT_GT(product(exact.loadings, transpose(iterated.loadings)).squaredNorm(),
            0.995 * exact.count());
}

TEST(PrincipalComponents, RefinedOnSomeColumnsStillHoldTheirShareOfAll) {
  Floats factors = random_floats(400, 150, 1);
  for (int k = 0; k < 150; ++k) factors.col(k) /= std::pow(k + 1.0F, 0.7F);
  const Floats x = product(factors, random_floats(150, 2000, 2));
  const Components found = principal_components(
      x, {.exact_up_to = 100, .refinements = 1, .columns_per_axis = 7, .fullest = 1});
  EXPECT_GE(product(found.loadings, x).squaredNorm(), 0.9 * x.squaredNorm());
  EXPECT_LE(found.count(), 1.25 * principal_components(x).count());
}

TEST(PrincipalComponents, AConstantMatrixHasNone) {
  const Floats x = Floats::Ones(5, 4);
  EXPECT_EQ(principal_components(View(x).centred()).count(), 0);
}

TEST(KMeans, FindsScikitLearnsClusters) {
  const Fixture sklearn("linear_algebra");
  const Clustering found = k_means(sklearn.floats("points"), {.clusters = 4});
  EXPECT_NEAR(found.inertia, sklearn.number("inertia"), 1e-3);
  EXPECT_THAT(members_by_label(found.labels),
              testing::UnorderedElementsAreArray(members_by_label(sklearn.indices("labels"))));
}

}  // namespace gw::test
