"""Runs a student's Python for grade, under Python 2 or 3.

    driver.py describe

prints what grade needs to know of this interpreter, a fact on each line.

    driver.py run PROGRAM ARGUMENT...

runs a program as Python itself would, except that the exit code tells an
exception from an exit. To run out of input at a prompt is no fault.

    driver.py call MODULE RESULTS EARLIER SHORTCUT ARGUMENTS FUNCTION...

calls each function with the ARGUMENTS, which are Python text, and adds a
line to the file RESULTS as each call ends. The line is KIND, DETAIL and the
result as the student would see it, with tabs between them:

  none      None
  list      its whole numbers; so do tuple, and items for any other sequence
  other     (no detail) it returned anything else
  raised    the exception's class and all its base classes
  missing   (no detail) the module has no such function

Unless EARLIER is empty, a call with those arguments is made first, and its
result is ignored. SHORTCUT is Python text that runs after that. All that the
module prints is discarded, so standard error holds nothing but tracebacks.
"""
import __future__, os, sys
import _ast as ast  # Importing ast itself would take longer than most runs.

CRASHED = 70  # kCrashed in driver.h
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def walk(node):
    nodes = [node]
    for parent in nodes:
        for field in parent._fields:
            value = getattr(parent, field, None)
            children = value if isinstance(value, list) else [value]
            nodes.extend(c for c in children if isinstance(c, ast.AST))
    return nodes


def names(node, context):
    return set(n.id for n in walk(node)
               if isinstance(n, ast.Name) and isinstance(n.ctx, context))


def calls(node):
    return set(getattr(n.func, 'id', None) or '.' + getattr(n.func, 'attr', '')
               for n in walk(node) if isinstance(n, ast.Call))


def changes(statement):
    """The names that a statement assigns to, as in x = 1 or x[0] = 1."""
    found = set()
    for node in walk(statement):
        if isinstance(node, DEFINITIONS):
            found.add(node.name)
        elif isinstance(node, ast.alias):
            found.add(node.asname or node.name.split('.')[0])
        elif isinstance(getattr(node, 'ctx', None), ast.Store):
            while isinstance(node, (ast.Attribute, ast.Subscript)):
                node = node.value
            found.add(getattr(node, 'id', None))
    return found


def without_demonstrations(statements, graded):
    """Leaves out each statement that only tries the graded functions, waits
    or exits. A statement stays if it sets a name that the functions need."""
    if all(isinstance(s, DEFINITIONS) or not calls(s) for s in statements):
        return statements
    definitions = [s for s in statements if isinstance(s, DEFINITIONS)]
    needed = set(graded)
    for definition in definitions:
        parameters = set(getattr(n, 'arg', None) for n in walk(definition))
        needed |= names(definition, ast.Load) - names(definition, ast.Store) - parameters
    for statement in reversed(statements):
        if not isinstance(statement, DEFINITIONS) and changes(statement) & needed:
            needed |= names(statement, ast.Load)
    showy = set(graded) | set(['input', 'raw_input', 'sleep', '.sleep', '._exit'])
    called = [(d.name, calls(d)) for d in definitions]
    for _ in definitions:
        showy |= set(name for name, callees in called if callees & showy)
    return [s for s in statements if isinstance(s, DEFINITIONS)
            or changes(s) & needed or not calls(s) & showy]


def show_traceback(errors):
    kind, error, frames = sys.exc_info()
    error.__traceback__ = frames.tb_next  # The first frame is our own.
    discarded, sys.stderr = sys.stderr, errors
    sys.__excepthook__(kind, error, frames.tb_next)
    sys.stderr = discarded
    errors.flush()


def load(path, graded, errors):
    """Runs the module one statement at a time, so that an exit or an error in
    its demonstration code does not stop the rest."""
    module = type(sys)(os.path.basename(path)[:-3])
    module.__file__ = path
    sys.modules[module.__name__] = module
    with open(path, 'rb') as source:
        text = source.read()
    try:
        flags = compile(text, path, 'exec', 0, True).co_flags & sum(
            getattr(__future__, name).compiler_flag
            for name in __future__.all_feature_names)
    except (SyntaxError, ValueError, TypeError):
        show_traceback(errors)
        sys.exit(1)
    tree = compile(text, path, 'exec', ast.PyCF_ONLY_AST, True)
    for statement in without_demonstrations(tree.body, graded):
        tree.body = [statement]
        try:
            eval(compile(tree, path, 'exec', flags, True), module.__dict__)
        except (SystemExit, EOFError):
            pass
        except Exception as error:
            show_traceback(errors)
            if (isinstance(error, ImportError)
                    or isinstance(statement, (ast.Import, ast.ImportFrom))):
                sys.exit(1)
    return module


def whole_numbers(value):
    """The value as a list of whole numbers, or False if it is not one."""
    try:
        if isinstance(value, (str, bytes, dict, set, frozenset)):
            return False
        items = list(value)
        numbers = [int(complex(item).real) for item in items]
        return numbers == items and numbers
    except Exception:
        return False


def call(function, arguments, errors):
    try:
        value = function(*eval(arguments + ','))
    except BaseException as error:
        if not isinstance(error, SystemExit):
            show_traceback(errors)
        kinds = ' '.join(kind.__name__ for kind in type(error).__mro__)
        return 'raised', kinds, repr(error)
    numbers = None if value is None else whole_numbers(value)
    if numbers is False:
        return 'other', '', repr(value)
    kind = ('none' if value is None else 'list' if isinstance(value, list)
            else 'tuple' if isinstance(value, tuple) else 'items')
    return kind, str(numbers), repr(value)


def call_functions(path, results, earlier, shortcut, arguments, *graded):
    errors = os.fdopen(os.dup(2), 'w')
    for stream in 1, 2:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    module = load(path, graded, errors)
    for name in graded:
        function = getattr(module, name, None)
        if function and earlier:
            call(function, earlier, open(os.devnull, 'w'))
        eval(compile(shortcut, 'shortcut', 'exec'), {'sys': sys})
        kind, detail, shown = (call(function, arguments, errors)
                               if function else ('missing', '', ''))
        shown = ' '.join(shown[:2000].split())
        with open(results, 'a') as file:
            file.write('%s\t%s\t%s\n' % (kind, detail, shown))


def run_program(path, *arguments):
    sys.argv = [path] + list(arguments)
    sys.path[0] = os.path.dirname(path)
    module = type(sys)('__main__')
    module.__file__ = path
    # Python 2 would clear our own globals if nothing held on to this module.
    module.__grade_driver__, sys.modules['__main__'] = sys.modules['__main__'], module
    try:
        with open(path, 'rb') as source:
            eval(compile(source.read(), path, 'exec', 0, True), module.__dict__)
    except EOFError:
        pass
    except Exception as error:
        # Python 2's input() takes an empty line for a syntax error.
        if isinstance(error, SyntaxError) and error.filename == '<string>':
            return
        show_traceback(sys.stderr)
        sys.exit(CRASHED)


def describe():
    import pkgutil, site, subprocess
    # A virtual environment has a prefix of its own, and one that it is based on.
    prefixes = [getattr(sys, name, sys.prefix)
                for name in ('prefix', 'base_prefix', 'real_prefix')]
    settings = dict(os.environ, PYTHONUSERBASE=site.getuserbase())
    if 'PYTHONPATH' in settings:
        settings['PYTHONPATH'] = ':'.join(
            os.path.abspath(path) for path in settings['PYTHONPATH'].split(':'))
    facts = {
        'word': [sys.executable] + subprocess._args_from_interpreter_flags(),
        'file': sys.path[1:] + [os.path.join(prefix, part) for prefix in prefixes
                                for part in ('bin', 'lib', 'lib64', 'pyvenv.cfg')],
        'setting': ['%s=%s' % item for item in settings.items() if '\n' not in item[1]],
        'module': [m[1] for m in pkgutil.iter_modules()] + list(sys.builtin_module_names)}
    for kind, values in facts.items():
        sys.stdout.write(''.join('%s\t%s\n' % (kind, value) for value in values))


def spare_pools_a_socket():
    """Python 3.14 starts a process pool through a socket, which a run may not
    make on an older kernel. It then forks instead, as earlier Pythons do."""
    import _socket
    try:
        _socket.socket(_socket.AF_UNIX).close()
    except PermissionError:
        from multiprocessing import context
        context._default_context._default_context = context._concrete_contexts['fork']


if __name__ == '__main__':
    if sys.version_info >= (3, 14):
        spare_pools_a_socket()
    MODES = {'describe': describe, 'run': run_program, 'call': call_functions}
    MODES[sys.argv[1]](*sys.argv[2:])
