def subset_sum(numbers, start, left, chosen):
    if left == 0:
        found.append(chosen)
        print(f"Subset {len(found)}:", *chosen)
    for index in range(start, len(numbers)):
        if numbers[index] > left:
            break
        subset_sum(numbers, index, left - numbers[index], chosen + [numbers[index]])


found = []
count = int(input("Enter the number of elements: "))
print("Enter the elements in increasing order")
numbers = [int(input()) for _ in range(count)]
target = int(input("Enter the sum: "))
print("The set is", numbers)
subset_sum(numbers, 0, target, [])
if not found:
    print("No subset has the sum", target)
