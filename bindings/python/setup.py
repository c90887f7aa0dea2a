"""Packs the package that make has built. tools/python.mk runs it beside a copy of that package."""

import os

from setuptools import Distribution, setup


class WithExtension(Distribution):  # type: ignore[misc]
    """setuptools compiles nothing here, and would take the package for pure Python."""

    def has_ext_modules(self) -> bool:
        return True


setup(
    distclass=WithExtension,
    version=os.environ["VERSION"],
    license="ISC AND MIT",  # the second is that of CaDiCaL, which is linked in
    packages=["passdoku"],
    package_data={"passdoku": ["*"]},
    options={"bdist_wheel": {"py_limited_api": "cp39"}},
)
