"""Runs a student's Python for grade, under Python 2 or 3.

    driver.py describe

prints what grade needs to know of this interpreter, a fact on each line.

    driver.py run PROGRAM ARGUMENT...

runs a program as Python itself would, except that the exit code tells an
exception from an exit. To run out of input is shown, but is no fault.

    driver.py call MODULE RESULTS SECONDS EARLIER SHORTCUT ARGUMENTS FUNCTION...

imports the module, and calls each function with the ARGUMENTS, which are
Python text. It adds a line to the file RESULTS as the import ends, and one as
each call does. A line is KIND, DETAIL and the result as the student would see
it, with tabs between them. For the import, KIND is one of:

  loaded    it ran to its end, less any statement still running after SECONDS
  raised    the result is an exception that would have stopped a real import

And for a call:

  none      None
  list      its whole numbers; so do tuple, and items for any other sequence
  other     (no detail) it returned anything else
  raised    the exception's class and all its base classes
  missing   (no detail) the module has no such function

Unless EARLIER is empty, a call with those arguments is made first, and its
result is ignored. SHORTCUT is Python text that runs after that. All that the
module prints is discarded, so standard error holds nothing but our own reports.
"""
import __future__, os, sys, time
import _ast as ast  # Importing ast itself would take longer than most runs.

BAD_SYNTAX, CRASHED = 65, 70  # as in driver.h


class TooSlow(BaseException):
    """Stops a statement at the top of a module, as Ctrl-C would."""


def show_traceback(errors):
    kind, error, frames = sys.exc_info()
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next  # The first frames are our own.
    error.__traceback__ = frames
    discarded, sys.stderr = sys.stderr, errors
    sys.__excepthook__(kind, error, frames)
    sys.stderr = discarded
    errors.flush()


def run_statement(code, module, seconds):
    """Until it returns, os._exit() is an exit like any other."""
    try:
        import _signal as signal  # This is much quicker to import.
    except ImportError:
        import signal
    process, real_exit = os.getpid(), os._exit

    def stop(_, frame):
        if frame.f_globals is not globals():
            raise TooSlow()

    os._exit = lambda status: (sys.exit if os.getpid() == process else real_exit)(status)
    signal.signal(signal.SIGALRM, stop)
    # The alarm repeats, since the statement may catch every exception.
    signal.setitimer(signal.ITIMER_REAL, seconds, 0.001)
    try:
        eval(code, module.__dict__)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        os._exit = real_exit


def load(path, seconds, errors):
    """Runs every statement of the module in turn, so that an exit or a prompt
    in its demonstration does not stop the rest. Returns the module, and the
    line for RESULTS."""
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
    result, is_cut, end = ('loaded', '', ''), False, time.time() + seconds
    for statement in list(tree.body):
        tree.body = [statement]
        try:
            run_statement(compile(tree, path, 'exec', flags, True), module,
                          max(end - time.time(), seconds / 10))
        except (SystemExit, EOFError):
            is_cut = True
        except TooSlow:
            errors.write('Line %d took too long, and was stopped.\n' % statement.lineno)
            errors.flush()
            is_cut = True
        except Exception as error:
            show_traceback(errors)
            if (isinstance(error, ImportError)
                    or isinstance(statement, (ast.Import, ast.ImportFrom))):
                sys.exit(1)
            # A later statement may fail only because an earlier one was cut.
            if not is_cut:
                result, is_cut = ('raised', '', repr(error)), True
    return module, result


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


def call_functions(path, results, seconds, earlier, shortcut, arguments, *graded):
    def report(kind, detail, shown):
        with open(results, 'a') as file:
            file.write('%s\t%s\t%s\n' % (kind, detail, ' '.join(shown[:2000].split())))

    errors = os.fdopen(os.dup(2), 'w')
    for stream in 1, 2:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    module, result = load(path, float(seconds), errors)
    report(*result)
    for name in graded:
        function = getattr(module, name, None)
        if function and earlier:
            call(function, earlier, open(os.devnull, 'w'))
        eval(compile(shortcut, 'shortcut', 'exec'), {'sys': sys})
        report(*(call(function, arguments, errors) if function else ('missing', '', '')))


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
    except Exception as error:
        # Python 2's input() takes an empty line for a syntax error.
        if isinstance(error, SyntaxError) and error.filename == '<string>':
            return
        show_traceback(sys.stderr)
        if not isinstance(error, EOFError):
            sys.exit(BAD_SYNTAX if isinstance(error, SyntaxError) else CRASHED)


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
