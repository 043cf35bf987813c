# Short names for the CMake presets. docs/building.md lists them.

BUILD_PACKAGES := ninja-build libfmt-dev robin-map-dev libutfcpp-dev nlohmann-json3-dev spirv-headers spirv-tools
TEST_PACKAGES := $(BUILD_PACKAGES) libgtest-dev libvulkan-dev mesa-vulkan-drivers libstb-dev glslang-dev \
                 glslang-tools spirv-cross libbenchmark-dev
TOOLS := $(or $(HLSPV_TOOLS),$(HOME)/.cache/hlspv/tools)
GCOVR := $(HOME)/.cache/hlspv/gcovr
PRESET := test

install_packages = @scripts/install-packages $(1)
configure = @cmake --preset $(1) --log-level=WARNING $(CMAKE_FLAGS) $(2) >/dev/null

.PHONY: all install-build test-build test demo bench package install coverage lint format tools clean
.NOTPARALLEL:

all:
	$(call install_packages,$(BUILD_PACKAGES))
	$(call configure,release)
	cmake --build build --target hlspv_programs

install-build:
	$(call install_packages,$(BUILD_PACKAGES))
	$(call configure,install)
	cmake --build build/install

test-build:
	$(call install_packages,$(TEST_PACKAGES))
	$(call configure,$(PRESET))
	cmake --build build/$(PRESET)

test: test-build
	build/$(PRESET)/hlspv_tests

demo: all
	$(call install_packages,$(TEST_PACKAGES))
	$(call configure,test)
	cmake --build build/test --target example_render
	build/hlspv examples/demo/knot.vert.hlsl -o build/knot.vert.spv
	build/hlspv examples/demo/knot.frag.hlsl -o build/knot.frag.spv
	build/test/example_render build/knot.vert.spv build/knot.frag.spv build/demo.png

bench: install-build
	$(call install_packages,libbenchmark-dev time)
	$(call configure,install,-DHLSPV_BENCHMARKS=ON)
	cmake --build build/install --target hlspv_bench
	build/install/hlspv_bench --chart=build/bench.svg $(BENCH_FLAGS)

package: install-build
	$(call install_packages,dpkg-dev file)
	cd build/install && cpack -B ..

install: install-build
	cmake --install build/install --strip $(if $(PREFIX),--prefix $(PREFIX))

# Debian 12's gcovr cannot read GCC 16's counts.
coverage:
	test -e $(GCOVR) || micromamba create -y -q -p $(GCOVR) -c conda-forge gcovr=8.3
	rm -f $$(find build/coverage -name '*.gcda' 2>/dev/null)
	$(MAKE) test PRESET=coverage
	$(GCOVR)/bin/gcovr build/coverage --filter src/ --exclude-throw-branches \
	  --html-details build/coverage/index.html --print-summary

lint: test-build
	$(call install_packages,clang-format-22 clang-tidy-22)
	scripts/lint

format:
	$(call install_packages,clang-format-22)
	git ls-files '*.cpp' '*.h' '*.c' | xargs clang-format-22 -i

tools:
	test -e $(TOOLS)/share/vulkan/icd.d || \
	  micromamba create -y -q -p $(TOOLS) -c conda-forge mesa-lavapipe=26.2.3 spirv-tools=2026.4

clean:
	rm -rf build
