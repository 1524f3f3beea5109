# Needs a C++17 compiler and nothing else.
CXXFLAGS ?= -O2
SOURCES := $(wildcard src/*/*.cpp src/*/*/*.cpp)
OBJECTS := $(SOURCES:src/%.cpp=build/%.o)

@NAME@: $(OBJECTS)
	$(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) $^ -o $@

build/%.o: src/%.cpp
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -pthread -Isrc -Wall -Wextra $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@

.PHONY: clean
clean:
	rm -rf build @NAME@

-include $(OBJECTS:.o=.d)
