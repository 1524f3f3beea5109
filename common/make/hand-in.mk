# make hand-in: each homework as one file.
.PHONY: hand-in

hand-in: $(PROGRAMS:%=$(BUILD)/hand-in/%.cpp)

define hand_in_rule
$(BUILD)/hand-in/$1.cpp: $(call folder,$1)/hand-in/$1.cpp
	@mkdir -p $$(@D)
	cp $$< $$@
endef
$(foreach name,$(PROGRAMS),$(eval $(call hand_in_rule,$(name))))
