# Needs GNU Make and a C++17 compiler.
CXXFLAGS ?= -O2
SOURCES := $(wildcard src/*/*.cpp src/*/*/*.cpp)
OBJECTS := $(SOURCES:src/%.cpp=build/%.o)

.PHONY: all clean
$(if $(filter clean,$(MAKECMDGOALS)),.NOTPARALLEL:)

all: @NAME@

@NAME@: $(OBJECTS)
	$(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

build/%.o: src/%.cpp
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -pthread -Isrc -Wall -Wextra $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@

clean:
	rm -rf build @NAME@

-include $(OBJECTS:.o=.d)
