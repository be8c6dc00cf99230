help-option-save-fix = Also save the solution with that change as a new file. No file is replaced
save-fix-label = Save the fix:
save-fix-done = the solution with the fix is saved as { $path }
save-fix-none = there is no fix to save, so { $path } was not written
save-fix-exists = { $path } exists already, and --save-fix replaces no file: choose another name
save-fix-one-file = --save-fix is for one solution, and not for a class
